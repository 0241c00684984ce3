package dialog

import (
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/files/link"
	"astarlab/internal/files/store"
	"astarlab/internal/world/words"
)

// CopyLink asks for the site's address, unless that is known.
func (d *Files) CopyLink() {
	address := d.App.Files.Preferences().Site
	if browser := d.App.Files.Browser(); browser != nil {
		address = browser.Address()
	}
	if site, err := link.Site(address); err == nil {
		d.App.CopyLink(site)
	} else {
		d.askForSite()
	}
}

// SiteItems offer to change an address that has been given.
func (d *Files) SiteItems() []ui.Item {
	site := d.App.Files.Preferences().Site
	if site == "" || d.OnPage() {
		return nil
	}
	return []ui.Item{{Label: "Copy link to another site…", Tip: "Links now open at " + site, Do: d.askForSite}}
}

func (d *Files) askForSite() {
	const caption = "The site's address"
	u, typed, problem := &d.UI, d.App.Files.Preferences().Site, ""
	accept := func() {
		site, err := link.Site(typed)
		if err != nil {
			problem = words.Capital(err.Error())
			return
		}
		u.CloseAll()
		d.App.Files.Prefer(func(p *store.Preferences) { p.Site = site })
		d.App.CopyLink(site)
	}
	u.Dialog("Copy link", 480, func(r *draw.Rect) {
		u.Paragraph("A link opens in a browser, on a site that has astarlab. The project has no public one yet, so give your own: packaging/web builds it.", r, u.Theme.Body())
		r.CutTop(10)
		Field(u, r.CutTop(18+u.RowHeight()), caption, &typed, "", accept)
		formEnd(d.Frame, r, problem, "Such as https://example.org/astarlab/. You are asked only once, and nothing is sent there.", ui.Item{Label: "Copy", On: true, Do: accept})
	})
	u.Focus(caption)
}
