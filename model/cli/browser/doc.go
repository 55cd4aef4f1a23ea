// Package browser tries an exported lecture in Chromium. Its tests have the build tag browser, so that no other
// needs that program or chromedp.
package browser
