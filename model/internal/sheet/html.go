package sheet

import (
	_ "embed"
	"encoding/base64"
	"html/template"
	"strings"
)

//go:embed sheet.html
var htmlSource string

// HTML writes the sheet as one file for printing, with its pictures in it.
func (s Sheet) HTML() string {
	functions := template.FuncMap{
		"number": func(index int) int { return index + 1 },
		"source": func(d Drawing) template.URL {
			svg := base64.StdEncoding.EncodeToString([]byte(d.Figure().SVG()))
			return template.URL("data:image/svg+xml;base64," + svg)
		},
		"inWords": inWords,
	}
	page := template.Must(template.New("sheet").Funcs(functions).Parse(htmlSource))
	var out strings.Builder
	if err := page.Execute(&out, s.page()); err != nil {
		panic(err) // a Builder never fails, so the template is at fault
	}
	return out.String()
}

// inWords is a picture for those who cannot see it.
func inWords(d Drawing) string {
	lines := []string{d.Caption, d.Text}
	for _, row := range d.Table.Rows {
		var cells []string
		for c, cell := range row {
			cells = append(cells, d.Table.Columns[c].Head+" "+cell)
		}
		lines = append(lines, strings.Join(cells, "; ")+".")
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}
