package query_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/unity2data/unity2data/internal/compute/workspace"
	"github.com/unity2data/unity2data/internal/inspect/query"
	"github.com/unity2data/unity2data/internal/layout/describe"
	u "github.com/unity2data/unity2data/internal/test/unitytest"
)

func shop() u.Files {
	files := u.Files{
		"Assets/Item.cs": `public enum Rarity { Common, Rare, Epic }
			public class Item : UnityEngine.ScriptableObject { public int price; public Rarity rarity; public int[] costs; public Item next; }`,
		"Assets/Sword.cs":     `public class Sword : Item { public float damage; }`,
		"Assets/Crate.prefab": u.File(u.Node(1, "Crate", 0), u.Document(54, 5, "Rigidbody", "m_GameObject: {fileID: 1}", "m_Mass: 40")),
		"Assets/Pile.prefab": u.File(u.Node(1, "Pile", 0),
			u.Instance{ID: 9, Source: "Assets/Crate.prefab", Parent: 2}.Document()),
		"unity2data.yaml": `{version: 1, assume: {tax: 2}, functions: {taxed(p): p + tax}, tables: {items: {each: Item, let: {half: self.price / 2}, fields: {
			price: {value: self.price, unit: gold}, tenth: self.price * 0.1, grade: {value: int(self.rarity), type: Rarity}, broken: 1 / 0}}}}`,
	}
	add := func(name, class string, fields ...string) {
		files["Assets/"+name+".asset"] = u.File(u.Script(11400000, 0, "Assets/"+class+".cs", append([]string{"m_Name: " + name}, fields...)...))
	}
	add("Apple", "Item", "price: 3", "rarity: 0", "costs: 0100000002000000")
	add("bread", "Item", "price: 4", "rarity: 0", "next: "+u.Ref("Assets/Apple.asset", 11400000))
	add("Crown", "Item", "price: 900", "rarity: 2")
	add("Dagger", "Sword", "price: 5", "rarity: 1", "damage: 2.5")
	add("Epee", "Sword", "price: 8", "rarity: 1", "damage: 7")
	return files
}

// ask takes the flags as "from|--where=…|--sort=…".
func ask(t *testing.T, files u.Files, line string) (*query.Answer, error) {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, files.FS()); err != nil {
		t.Fatal(err)
	}
	w, err := workspace.OpenPath(dir, "", workspace.Flags{})
	if err != nil {
		t.Fatal(err)
	}
	defer w.Close()
	words := strings.Split(line, "|--")
	q := query.Question{From: words[0]}
	lists := map[string]*[]string{"where": &q.Where, "select": &q.Select, "sort": &q.Sort, "group-by": &q.GroupBy}
	for _, word := range words[1:] {
		switch flag, text, _ := strings.Cut(word, "="); flag {
		case "limit":
			q.Limit = new(int(text[0] - '0'))
		case "nested":
			q.Nested = true
		default:
			*lists[flag] = append(*lists[flag], text)
		}
	}
	return query.Ask(w, q)
}

// brief gives "columns / name values / name values".
func brief(a *query.Answer) string {
	var titles []string
	for _, column := range a.Table.Columns {
		titles = append(titles, column.Name)
	}
	text := strings.Join(titles, " ")
	for _, r := range a.Table.Records {
		text += " / " + r.Name
		for _, cell := range r.Cells {
			text += " " + describe.Value(cell.Value)
		}
	}
	return text
}

func TestAnswers(t *testing.T) {
	for line, want := range map[string]string{
		"Item|--where=price > 4|--where=price < 9|--select=price":       "price / Dagger 5 / Epee 8",
		"Item|--select=price|--sort=-price|--limit=2":                   "price / Crown 900 / Epee 8",
		"Item|--select=1|--sort=rarity asc, price desc|--limit=1":       "1 / bread 1",
		"Item|--select=price|--limit=0":                                 "price",
		"Item|--select=1|--sort=-name|--limit=4":                        "1 / Epee 1 / Dagger 1 / Crown 1 / bread 1",
		"Item|--select=1|--sort=-rarity, -price|--limit=3":              "1 / Crown 1 / Epee 1 / Dagger 1",
		"Item|--select=1|--sort=-price + 2 * price|--limit=1":           "1 / Apple 1",
		"Item|--select=price = -price|--sort=price|--where=price < 5":   "price / bread -4 / Apple -3",
		"Item|--select=twice = price * 2|--where=twice == 8":            "twice / bread 8",
		`Item|--select=max(price, 4), "a,b"|--limit=1`:                  `max(price, 4) "a,b" / Apple 4 a,b`,
		"Item|--where=is(self, Sword)|--select=class, source|--limit=1": "class source / Dagger Sword Assets/Dagger.asset",
		"Item|--select=taxed(price), tax|--limit=1":                     "taxed(price) tax / Apple 5 2",
		"Sword|--limit=1":                                                                       "price rarity costs next damage / Dagger 5 Rare [] none 2.5",
		"Rigidbody|--where=mass > 10":                                                           "m_Mass / Crate 40",
		"Rigidbody|--nested|--select=node":                                                      "node / Crate Crate / Crate Pile/Crate",
		`items|--where=grade == "Epic"|--select=half, self.price`:                               "half self.price / Crown 450 900",
		"items|--where=tenth == 0.3|--select=tenth":                                             "tenth / Apple 0.3",
		"Item|--where=damage > 3|--select=damage":                                               "damage / Epee 7",
		"Item|--where=damage > 3 or price > 99|--select=damage * 2":                             "damage * 2 / Crown none / Epee 14",
		"Item|--where=(damage > 3 || price > 99) and (rarity != 1)|--select=1":                  "1 / Crown 1",
		"Item|--where=price > 4 or true ? price == 3 : true|--select=1":                         "1 / Apple 1",
		"Item|--where=next.price == 3|--select=1":                                               "1 / bread 1",
		"Item|--sort=-damage|--select=damage|--limit=3":                                         "damage / Epee 7 / Dagger 2.5 / Apple none",
		"Item|--where=outlier(price)|--select=round(zscore(price), 2)":                          "round(zscore(price), 2) / Crown 2",
		"Item|--where=outlier(price, rarity)|--select=1":                                        "1",
		"Item|--where=zscore(price, rarity) > 0|--select=1":                                     "1 / Epee 1 / bread 1",
		"Item|--where=price > median(price)|--select=x = price / min(price)|--sort=x|--limit=1": "x / Epee 2.6666667",
		"Item|--select=sum(costs), max(costs)|--limit=2":                                        "sum(costs) max(costs) / Apple 3 2 / Crown 0 none",
		"Item|--select=x = map([1], sum([#, 1]))|--limit=1":                                     "x / Apple [2]",
		"Item|--select=x = let p = 2; max([p, 1])|--limit=1":                                    "x / Apple 2",
		"Item|--where=price < 9|--select=count(), p = sum(price), d = mean(damage)":             "count p d / all 4 20 4.75",
		"Item|--where=price < 0|--select=count(), p = mean(price)":                              "count p / all 0 none",
		"Item|--group-by=rarity":                                                                "rarity count / Common Common 2 / Rare Rare 2 / Epic Epic 1",
		"Item|--group-by=rarity|--where=count == 1":                                             "rarity count / Epic Epic 1",
		"Item|--group-by=dear = price > 4|--select=name|--limit=1":                              `dear name / false false ["Apple", "bread"]`,
		"Item|--group-by=class|--select=class, count(price > 4)|--sort=-class":                  "class count(price > 4) / Sword Sword 2 / Item Item 1",
		"Item|--group-by=class|--select=price = max(price * 2)|--where=price < 9|--sort=-price": "class price / Sword Sword 16 / Item Item 8",
	} {
		answer, err := ask(t, shop(), line)
		if err != nil {
			t.Errorf("%s: %v", line, err)
		} else if got := brief(answer); got != want || len(answer.Diagnostics) > 0 {
			t.Errorf("%s:\n got %s %v\nwant %s", line, got, answer.Diagnostics, want)
		}
	}
}

func TestMistakes(t *testing.T) {
	for line, want := range map[string]string{
		"Itme":                        `called "Itme"; did you mean Item?`,
		"Item|--where=prise > 1":      "--where 'prise > 1': Item has no field prise; did you mean price?",
		"Item|--where=rarity == Epic": `text goes in quotes, as in "Epic"`,
		"Item|--where=price":          "must be true or false, but is 3 for Apple",
		"Item|--where=price > 1 and":  "--where 'price > 1 and'",
		`Item|--where=price > "a"`:    "cannot be computed for any record; for Apple, cannot order",
		"Item|--where=self.prise > 1": "did you mean price?",
		"Item|--select=price,":        "the formula is empty",
		"Item|--select=mean(prise)":   "did you mean price?",
		"Item|--select=price, price":  "already a column called price",
		"Item|--sort=sqr(price)":      "unknown function sqr",
		`Item|--where=name == "a`:     "literal not terminated",
		"Item|--select=max(price":     "--select 'max(price'",
		"items|--nested":              "--nested is for a class",
		"Item|--group-by=count":       "has no field count",
	} {
		if _, err := ask(t, shop(), line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", line, err, want)
		}
	}
}

func TestItWarnsOnlyOfWhatBearsOnTheAnswer(t *testing.T) {
	files := shop()
	files["Assets/Fake.asset"] = u.File(u.Script(11400000, 0, "Assets/Item.cs", "m_Name: Fake", "price: dear", "next: "+u.Ref("Assets/Gone.asset", 1)))
	files["Assets/Torn.prefab"] = u.Header + "<<<<<<< HEAD\n"
	for line, want := range map[string][]string{
		"Item|--select=rarity":                      nil,
		"items|--select=grade":                      nil,
		"Item|--select=price|--limit=1":             nil,
		"Item|--where=price > 1|--where=1 > 2":      nil,
		"Item|--select=1|--where=price > 1 or true": nil,
		"Item|--select=price":                       {"Assets/Fake.asset unknown-value"},
		"Item|--select=1|--sort=price|--limit=1":    {"Assets/Fake.asset unknown-value"},
		"Item|--select=mean(price)":                 {" unknown-value"},
		"Item|--select=1|--where=price > 1":         {"Assets/Fake.asset unknown-where", "gap"},
		"Rigidbody":                                 {"Assets/Torn.prefab missing-records", "Assets/Torn.prefab merge-conflict", "gap"},
	} {
		answer, err := ask(t, files, line)
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, d := range answer.Diagnostics {
			got = append(got, fmt.Sprint(d.File, " ", d.Code))
		}
		for range answer.Table.Gaps {
			got = append(got, "gap")
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s: %s", line, diff)
		}
	}
}

func TestTextStaysText(t *testing.T) {
	answer, err := ask(t, shop(), `items|--select=price, x = "<b>|\x1b"|--limit=1`)
	if err != nil {
		t.Fatal(err)
	}
	text := answer.Text()
	if want := "name   price (gold)  x\nApple  3             <b>|"; !strings.HasPrefix(text, want) || strings.Contains(text, "\x1b") {
		t.Errorf("got %q", text)
	}
	if got := answer.Markdown(); strings.Contains(got, "<b>") || !strings.Contains(got, `\|`) {
		t.Errorf("got %q", got)
	}
}
