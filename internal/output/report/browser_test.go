package report

import (
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/unity2data/unity2data/internal/base/value"
	"github.com/unity2data/unity2data/internal/compute/kind"
	"github.com/unity2data/unity2data/internal/compute/table"
	b "github.com/unity2data/unity2data/internal/test/browsertest"
)

// withHelpers adds testdata/helpers.js to the page, and to its policy, which otherwise stays in force.
func withHelpers(t *testing.T, e *Export) string {
	t.Helper()
	source, err := os.ReadFile("testdata/helpers.js")
	if err != nil {
		t.Fatal(err)
	}
	script := strings.ReplaceAll(string(source), "\r", "")
	page := strings.Replace(render(t, e), "script-src ", "script-src "+digest([]byte(script))+" ", 1)
	return strings.Replace(page, "</body>", "<script>"+script+"</script></body>", 1)
}

// withLevels has two long-named towers of six levels each, one of which is far too dear.
func withLevels(e *Export) *Export {
	number := table.Type{Kind: kind.Int}
	towers := &table.Table{Name: "tours_à_feu", Each: []string{"Tower"}, Columns: []table.Column{{Name: "cost", Type: number}, {Name: "level", Type: number}, {Name: "lean", Type: number}}}
	for i := range 12 {
		name, level, cost := "AVeryLongNameThatTheWholeFamilyOfTowersShares_"+[]string{"Fire", "Ice"}[i/6], i%6+1, 10*(i%6+1)+i/6
		if i == 11 {
			cost = 900
		}
		towers.Records = append(towers.Records, table.Record{
			ID: name + ":1:" + strconv.Itoa(level), Name: name + strconv.Itoa(level), Source: name + ".asset",
			Cells: []table.Cell{{Value: value.OfInt(int64(cost))}, {Value: value.OfInt(int64(level))}, {Value: value.OfInt(int64(12 - 24*(i%2)))}},
		})
	}
	e.Tables = append(e.Tables, towers)
	return e
}

func TestInBrowsers(t *testing.T) {
	armory, soldier := withHelpers(t, withLevels(open(t, "armory/project"))), withHelpers(t, open(t, "soldier/project"))
	scenarios := []struct {
		name, page string
		use        func(*b.Page)
	}{
		{"sort and search", armory, sortAndSearch},
		{"address", armory, address},
		{"keyboard", armory, keyboard},
		{"side by side", armory, sideBySide},
		{"charts", armory, charts},
		{"panel and drawings", soldier, panelAndDrawings},
		{"no recipe", withHelpers(t, open(t, "cases/asset-references")), noRecipe},
		{"hostile text", withHelpers(t, withHostileText(open(t, "armory/project"))), hostileText},
		{"many records", withHelpers(t, withManyRecords(open(t, "soldier/project"))), manyRecords},
	}
	b.Each(t, func(_ *testing.T, p *b.Page) {
		for _, scenario := range scenarios {
			p.Run(scenario.name, func(_ *testing.T, p *b.Page) {
				p.Open(scenario.page)
				scenario.use(p)
				p.Want(`[errors, document.documentElement.scrollWidth <= innerWidth, one("main").scrollWidth <= one("main").clientWidth]`, `[[],true,true]`)
				p.Screenshot("end")
			})
		}
	})
}

func sortAndSearch(p *b.Page) {
	p.Click(`heading("dps")`)
	p.Want(`names()`, `["Carbine_alternate","Carbine_primary","Rifle_alternate","Marksman_primary","Rifle_primary"]`)
	p.Click(`heading("trace_range")`)
	p.Click(`heading("trace_range")`)
	p.Want(`names().slice(0, 3)`, `["Marksman_primary","Rifle_primary","Carbine_primary"]`)
	p.Want(`all("[aria-sort]").map((header) => header.getAttribute("aria-sort"))`, `["descending"]`)
	p.Want(`all(".bar span", labelled(".chart", "damage")).map((bar) => bar.style.width + bar.className)`, `["75%","40%","20%","50%","100%best"]`)
	p.Want(`search("60")`, `["Rifle_alternate"]`)
	p.Want(`search("dcc8636")`, `[]`) // of an id
	p.Want(`search("RIFLE hitscan")`, `["Rifle_primary"]`)
	p.Want(`all("figure h3").map((title) => title.firstChild.data)`, `["Rifle_primary"]`)
	p.Want(`cellAt(0, "spread_degrees").textContent`, `"2.862"`)
	p.Click(`cellAt(0, "spread_degrees")`)
	p.Want(`lacking(".result", "2.862405")`, `[]`)
}

func address(p *b.Page) {
	const state = `[one("[type=search]").value, names(), one("aside").hidden || one("aside h2").textContent]`
	const theme = `getComputedStyle(document.body).backgroundColor`
	p.Eval(`search("rifle")`)
	p.Click(`heading("dps")`)
	before := p.Eval(theme)
	p.Click(`one("#theme")`)
	p.Want(theme+" === "+before, "false")
	after := p.Eval(theme)
	p.Click(`cellAt(1, "dps")`)
	p.Want(`lacking("aside", "damage * fire_rate", "= 24 * 8", "Assets/Weapons/Rifle.prefab:")`, `[]`)
	p.Click(`labelled("aside .link", "damage")`)
	p.Want(`lacking("aside", "mode.damage * ammo.damageScale", "Assets/Ammo/Ball.asset:")`, `[]`)
	p.Eval(`history.back()`)
	p.Want(state, `["rifle",["Rifle_alternate","Rifle_primary"],true]`)
	p.Eval(`history.forward()`)
	p.Want(state, `["rifle",["Rifle_alternate","Rifle_primary"],"damage"]`)
	p.Reopen()
	p.Want(state, `["rifle",["Rifle_alternate","Rifle_primary"],"damage"]`)
	p.Want(theme, after)
	p.Click(`one(".close")`)
	p.Click(`labelled("nav a", "tours")`)
	p.Want(`names().length`, `12`)
	p.Reopen()
	p.Want(`names().length`, `12`)
	p.Eval(`location.hash = "#table/weapons?sort=nothing&page=9&pick=gone&record=gone&field=dps&x=%"`)
	p.Want(`[names().length, one("aside").hidden]`, `[5,true]`)
}

func keyboard(p *b.Page) {
	p.Press(b.PageDown)
	p.Want(`one("main").scrollTop > 100`, `true`)
	p.Reopen()
	p.Press(b.Tab, b.Tab)
	p.Want(`document.activeElement === cellAt(0, "slot")`, `true`)
	p.Press(b.Enter)
	p.Want(`texts("aside h2")`, `["slot"]`)
	p.Press(b.Escape)
	p.Want(`[one("aside").hidden, document.activeElement === cellAt(0, "slot")]`, `[true,true]`)
	p.Press(b.ArrowLeft, b.Space)
	p.Want(`texts(".side-by-side thead th")`, `["field","Carbine_primary"]`)
	p.Press(b.ArrowUp, b.Enter)
	p.Want(`[names()[0], document.activeElement === heading("name")]`, `["Carbine_alternate",true]`)
}

func sideBySide(p *b.Page) {
	const damage = `all("td", labelled(".side-by-side tr", "damage")).map((cell) => [cell.textContent, cell.className])`
	p.Click(`labelled("tbody label", "Rifle_primary")`)
	p.Eval(`search("marks")`)
	p.Click(`labelled("tbody label", "Marksman")`)
	p.Reopen()
	p.Want(damage, `[["24",""],["45 +87.5%","best"]]`)
	p.Want(`texts(".name", labelled(".chart", "damage"))`, `["Rifle_primary","Marksman_primary"]`)
	p.Click(`labelled("label", " Only")`)
	p.Want(`["slot", "damage"].map((field) => labelled(".side-by-side tr", field).checkVisibility())`, `[false,true]`)
	p.Screenshot("picked")
	p.Click(`labelled("button", "Clear")`)
	p.Want(`[one(".side-by-side").checkVisibility(), all("tbody :checked").length]`, `[false,0]`)
}

func charts(p *b.Page) {
	p.Eval(`one("main").scrollTop = 300`)
	p.Click(`labelled("nav a", "tours")`)
	p.Want(`[names().length, one("main").scrollTop]`, `[12,0]`)
	p.Want(`clipped("tbody th, tbody th span, .row .name")`, `[]`)
	p.Want(`[0, 1].map((row) => cellAt(row, "lean").querySelector(".bar span").style.marginLeft)`, `["50%","0%"]`)
	p.Want(`texts(".outlier").map((text) => text.slice(-7))`, `["Ice6900"]`)
	p.Want(`[all("select").map((menu) => menu.value), all(".scatter polyline").length, all(".scatter circle").length]`, `[["cost","level"],2,12]`)
	p.Click(`all(".scatter circle").at(-1)`)
	p.Want(`texts(".result")`, `["900"]`)
	p.Press(b.Escape)
	p.Eval(`(one("select").value = "lean", one("select").dispatchEvent(new Event("change")))`)
	p.Screenshot("charts")
	p.Reopen()
	p.Want(`one(".scatter svg").getAttribute("aria-label")`, `"lean against level"`)
}

func panelAndDrawings(p *b.Page) {
	for field, parts := range map[string]string{
		"damage":    `"(10 + 0 + 0) * 1", "Soldier_Gun.prefab:79", "bonus_damage = 0 assumed"`,
		"delivery":  `"Stated by the recipe"`,
		"weapon_id": `"no stable id is serialized"`,
	} {
		p.Click(`cellAt(0, "` + field + `")`)
		p.Want(`lacking("aside", `+parts+`)`, `[]`)
		p.Press(b.Escape)
	}
	// The muzzle is above the pivot on screen, whichever way its y counts.
	p.Want(`all("figure").slice(0, 2).map((figure) => {
		const at = (name) => figure.querySelector(".shape line").getAttribute(name);
		return [figure.querySelector(".hint").textContent, ((at("y1") - at("y2")) / (at("x2") - at("x1"))).toFixed(3)];
	})`, `[["fields","0.050"],["fields, with y down","0.050"]]`)
	p.Want(`lacking("figure", "Soldier_Bulletcolliders; used by Soldier_Gun", "radius 0.195; a trigger", "y (px) ↓")`, `[]`)
	p.Eval(`one("figure").scrollIntoView()`)
	p.Screenshot("drawings")
	p.Click(`labelled("nav a", "projectiles")`)
	p.Want(`lacking("td", "only a strength is stored")`, `[]`)
	p.Want(`all("polygon", one("figure")).map((circle) => circle.getBBox().width).reduce((stored, inPlay) => (inPlay / stored).toFixed(3))`, `"0.650"`)
}

func noRecipe(p *b.Page) {
	p.Want(`lacking("main", "unity2data init", "2 prefabs and 2 .asset files")`, `[]`)
	p.Want(`names()`, `["Cannon","Perk","Shell"]`)
}

func hostileText(p *b.Page) {
	name := string(value.AppendString(nil, hostile))
	p.Want(`names()[0] === `+name, `true`)
	p.Click(`cellAt(0, "slot")`)
	p.Want(`[lacking("aside .result", `+name+`), lacking("aside .alert", "to " + `+name+`), lacking("main", "Scenes override 1 record")]`, `[[],[],[]]`)
	p.Want(`all("img").length`, `0`)
	p.Press(b.Escape)
	p.Click(`labelled("nav a", "Diagnostics")`)
	p.Want(`names()`, `["error: malformed-asset","missing-script","missing-script"]`)
	p.Want(`[lacking("td", `+name+` + ":3"), all("img").length, clipped("tbody td")]`, `[[],0,[]]`)
	p.Screenshot("diagnostics")
	p.Click(`labelled(".chip", "missing-script")`)
	p.Eval(`search("two")`)
	p.Reopen()
	p.Want(`texts("td")`, `["B:2","two"]`)
}

func manyRecords(p *b.Page) {
	const scrollDown, scrolled = `one(".scroll").scrollTop = 400`, `one(".scroll").scrollTop`
	p.Want(`[names().length, all("*").length < 20000]`, `[50,true]`)
	p.Eval(`(heading("damage").click(), ` + scrollDown + `, heading("damage").click())`)
	p.Want(scrolled, `0`)
	p.Eval(scrollDown)
	p.Click(`labelled(".pager button", "Next")`)
	p.Want(scrolled, `0`)
	p.Reopen()
	p.Want(`[names()[0], lacking(".pager", "51–100 of 10,000 records")]`, `["Gun 9949",[]]`)
	p.Want(`search("gun 777")`, `["Gun 777"]`)
}
