//go:build browser

package browser

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"boardwalk/model/internal/deck"
)

func TestAnExportedLecture(t *testing.T) {
	address, browser := export(t, "model/cli/testdata/every-scene.md"), launch(t)
	for name, test := range map[string]func(tab, string){
		"steps to its end and back on a phone": stepsToItsEndAndBack,
		"takes a vote":                         takesAVote,
		"turns by links, buttons and swipes":   turnsByLinksButtonsAndSwipes,
		"is a handout without scripts":         isAHandoutWithoutScripts,
		"is a light handout in print":          isALightHandoutInPrint,
	} {
		t.Run(name, func(t *testing.T) { test(newTab(browser, t, address), address) })
	}
	votes := export(t, "model/cli/testdata/every-vote.md")
	t.Run("takes every kind of vote on a phone", func(t *testing.T) {
		takesEveryVote(newTab(browser, t, votes), votes)
	})
}

var phone = chromedp.EmulateViewport(360, 740, chromedp.EmulateMobile, chromedp.EmulateTouch)

// faults is a script that names what a reader would find wrong with the step on show.
var faults = `[
	document.documentElement.scrollWidth > 360 && "the page is too wide",
	` + visible(".scene") + `.length !== 1 && "not just one scene shows",
	` + visible(".step") + `.length > 1 && "two steps show",
	` + visible(".step") + `.length > ` + visible(".step .art") + `.length && "there is no picture",
	` + visible(".art") + `.some(art => art.getBBox().width + art.getBBox().height === 0) && "a picture is blank",
	` + visible(".scrolls") + `.some(box => box.scrollWidth > box.clientWidth + 1) && "a picture or a table scrolls",
	` + visible(".choice > span:not([class])") + `.some(label => label.offsetHeight > 100) && "a choice is squeezed",
	` + visible(".vote.open:not(.nudged)") + `.length > 0 &&
		` + visible(".sentence") + `[0].getBoundingClientRect().top < -1 && "the question is out of sight",
].filter(Boolean).join(", ")`

func TestEachBuiltInDeckFitsAPhone(t *testing.T) {
	browser := launch(t)
	for _, name := range deck.BuiltIn {
		t.Run(name, func(t *testing.T) {
			address := export(t, name)
			page := newTab(browser, t, address)
			page.do(phone, chromedp.Navigate(address))
			for page.count("#next:disabled") == 0 {
				page.press(kb.ArrowRight)
				if fault := value[string](page, faults); fault != "" {
					t.Errorf("%s: %s", page.hash(), fault)
				}
			}
		})
	}
}

func stepsToItsEndAndBack(t tab, address string) {
	t.do(phone, chromedp.Navigate(address))
	stops := value[int](t, `document.querySelectorAll(".step, .scene:not(:has(.step))").length`)
	seen := []string{t.text()}
	for range 2 * stops {
		if t.count(".vote.open") > 0 {
			t.press(kb.ArrowRight)
		}
		t.press(kb.ArrowRight)
		seen = append(seen, t.text())
		if fault := value[string](t, faults); fault != "" {
			t.Errorf("%s: %s", t.hash(), fault)
		}
		if t.count("#next:disabled") > 0 {
			break
		}
	}
	if len(seen) != stops || !strings.Contains(seen[len(seen)-1], "Nothing is left to try.") {
		t.Fatalf("%d of %d steps were seen, the last being %s", len(seen), stops, t.hash())
	}
	for i, text := range slices.Backward(seen) {
		if t.text() != text {
			t.Fatalf("on the way back, %s is not what step %d was", t.hash(), i)
		}
		t.press(kb.ArrowLeft)
	}
}

const (
	voteLink = `//a[.="Queens: a vote"]`
	reason   = ".choice.right .why"
)

func takesAVote(t tab, address string) {
	t.do(chromedp.Navigate(address), chromedp.Click(chromedp.Search(voteLink)))
	t.do(chromedp.WaitVisible(chromedp.CSS(".shown.step .vote.open")))
	answer := `document.querySelector(".shown.step + .step")`
	why := value[string](t, answer+`.querySelector("`+reason+`").textContent`)
	right := value[string](t, answer+`.querySelector(".choice.right b").textContent`)
	t.press(kb.ArrowRight)
	if why == "" || strings.Contains(t.text(), why) || t.count(".nudge") != 1 {
		t.Fatalf("before a choice, the page says %s", t.text())
	}
	wrong := ".shown.step button.choice:first-of-type"
	if right == "a" {
		wrong = ".shown.step button.choice:last-of-type"
	}
	t.click(wrong)
	if !strings.Contains(t.text(), "Not quite. It is "+right) || t.count(".why") != 2 {
		t.Errorf("after a wrong choice, the page says %s", t.text())
	}
	t.press(kb.ArrowLeft)
	t.press(right)
	if !strings.Contains(t.text(), "Right. It is "+right) || !strings.Contains(t.text(), why) {
		t.Errorf("after the right choice, the page says %s", t.text())
	}
}

func takesEveryVote(t tab, address string) {
	t.do(phone, chromedp.Navigate(address))
	for range value[int](t, `document.querySelectorAll(".vote.open").length`) {
		t.press("n")
		answer := `document.querySelector(".shown.step + .step")`
		why := value[string](t, answer+`.querySelector("`+reason+`").textContent`)
		if fault := value[string](t, faults); fault != "" || t.count("button.choice") < 2 {
			t.Errorf("%s asks with a fault: %s", t.hash(), fault)
		}
		hidden := value[bool](t, visible(".sought")+`.every(term => term.innerText.endsWith("?"))`)
		if why == "" || strings.Contains(t.text(), why) || t.count(".right") > 0 || !hidden {
			t.Errorf("before a choice, the page says %s", t.text())
		}
		t.press("b")
		if fault := value[string](t, faults); fault != "" || !strings.Contains(t.text(), why) {
			t.Errorf("after a choice, the page has the faults %q, and says %s", fault, t.text())
		}
	}
}

func (t tab) swipe(from, to input.TouchPoint) {
	for _, event := range []input.DispatchTouchEventParams{
		{Type: input.DispatchTouchEventTypeTouchStart, TouchPoints: []*input.TouchPoint{&from}},
		{Type: input.DispatchTouchEventTypeTouchMove, TouchPoints: []*input.TouchPoint{&to}},
		{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}},
	} {
		if _, err := chromedp.Call(t.ctx, input.DispatchTouchEvent, event); err != nil {
			t.Fatal(err)
		}
	}
}

func turnsByLinksButtonsAndSwipes(t tab, address string) {
	t.do(phone, chromedp.Navigate(address+"#scene-3-step-2"))
	left, right := input.TouchPoint{X: 100, Y: 300}, input.TouchPoint{X: 260, Y: 300}
	for _, turn := range []struct {
		do   func()
		want string
	}{
		{func() { t.click("#next") }, "#scene-3-step-3"},
		{func() { t.swipe(right, left) }, "#scene-3-step-4"},
		{func() { t.swipe(left, right) }, "#scene-3-step-3"},
		{func() { t.swipe(right, input.TouchPoint{X: 200, Y: 100}) }, "#scene-3-step-3"},
		{func() { t.click("#back") }, "#scene-3-step-2"},
		{func() { t.click("#skip") }, "#scene-4"},
		{func() { t.press(kb.Home) }, "#contents"},
	} {
		if turn.do(); t.hash() != turn.want {
			t.Fatalf("the page is at %s, and not at %s", t.hash(), turn.want)
		}
	}
}

func (t tab) checkHandout() {
	all := func(selector string) int { return value[int](t, `document.querySelectorAll("`+selector+`").length`) }
	if t.count(".scene") != all(".scene") || t.count(".scene:has(.key)") != all(".scene:has(.step)") {
		t.Error("a scene is missing, or has no key step")
	}
	if t.count(".step") != all(".key") || t.count(".controls") > 0 {
		t.Error("the steps are not the key ones, or the buttons show")
	}
	if votes := t.count(".vote.open"); votes == 0 || t.count("#answers p") != votes || t.count(reason) > 0 {
		t.Error("the answers are not at the end, and only there")
	}
}

func isAHandoutWithoutScripts(t tab, address string) {
	off := emulation.SetScriptExecutionDisabledParams{Value: true}
	if _, err := chromedp.Call(t.ctx, emulation.SetScriptExecutionDisabled, off); err != nil {
		t.Fatal(err)
	}
	t.do(chromedp.Navigate(address))
	t.checkHandout()
}

func isALightHandoutInPrint(t tab, address string) {
	t.do(chromedp.Navigate(address + "#scene-3"))
	dark := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}}
	for _, medium := range []string{"screen", "print"} {
		media := emulation.SetEmulatedMediaParams{Media: medium, Features: dark}
		if _, err := chromedp.Call(t.ctx, emulation.SetEmulatedMedia, media); err != nil {
			t.Fatal(err)
		}
		paper := value[string](t, "getComputedStyle(document.body).backgroundColor")
		if isWhite := paper == "rgb(255, 255, 255)"; isWhite != (medium == "print") {
			t.Errorf("the paper is %s for %s", paper, medium)
		}
	}
	t.checkHandout()
}
