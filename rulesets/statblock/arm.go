package statblock

import (
	"cmp"
	"slices"
	"strings"
)

// arm is what a block takes for granted about a weapon of some name.
type arm struct {
	natural, unknown           bool
	light, twoHanded           bool
	finesse, polearm, crossbow bool
	thrown, rock               bool
	increment                  int // in feet, where it is listed as ranged
	types                      []word
}

// armoury lists the weapons by what their names end in; the first row that fits holds. A row gives the endings
// in both languages, then the types of damage, the properties and the range increment.
func armoury() []string {
	return []string{
		"bite biss bisse: natural bludgeoning piercing slashing",
		"claw talon klaue kralle: natural bludgeoning slashing",
		"gore sting stinger antler beak horn tusk spike quill spine durchbohren stachel hoerner: natural piercing",
		"slam arm fist vine tendril hoof hoove tentacle wing slap tail pincer unarmedstrike blow hieb huf tentakel fluegel schlag schwanz zange: natural bludgeoning",
		"touch tongue swarm troop ray beruehrung zunge schwarm strahl: natural",
		"rock boulder fels felsen felsbrocken: natural rock bludgeoning thrown 120",
		"handcrossbow handarmbrust: piercing crossbow 30",
		"heavycrossbow schwerearmbrust: piercing crossbow two 120",
		"crossbow armbrust: piercing crossbow two 80",
		"compositelongbow kompositlangbogen: piercing two 110",
		"compositeshortbow kompositkurzbogen: piercing two 70",
		"longbow langbogen: piercing two 100",
		"bow bogen: piercing two 60",
		"slingstaff schleuderstab: bludgeoning 80",
		"blowgun blasrohr: piercing 20",
		"lighthammer: bludgeoning light thrown 20",
		"sling schleuder: bludgeoning thrown 50",
		"javelin wurfspeer: piercing thrown 30",
		"dart wurfpfeil shortspear kurzspeer: piercing thrown 20",
		"longspear lance ranseur pike langspeer lanze: piercing two polearm",
		"glaive guisarme bardiche naginata glefe: slashing two polearm",
		"spear speer: piercing two thrown 20",
		"trident harpoon dreizack harpune: piercing thrown 10",
		"dagger knife dolch messer: piercing slashing light thrown 10",
		"shuriken wurfstern: piercing thrown 10",
		"shortsword siangham gladius kurzschwert: piercing light",
		"rapier: piercing finesse",
		"greatsword greataxe falchion curveblade zweihaender zweihaendigeaxt zweihandaxt krummschwert: slashing two",
		"halberd scythe hellebarde sense: piercing slashing two",
		"handaxe throwingaxe kukri sickle kama beil sichel: slashing light thrown 10",
		"sword axe cutlass sabre saber machete falcata khopesh scimitar katana whip schwert axt saebel peitsche: slashing",
		"morningstar morgenstern: bludgeoning piercing",
		"greatclub heavyflail staff earthbreaker zweihaendigekeule zweihandkeule stab: bludgeoning two",
		"lightmace nunchaku sai gauntlet cestus sap totschlaeger: bludgeoning light",
		"club mace hammer flail shield bash keule kolben flegel schild: bludgeoning thrown 10",
		"pick hacke: piercing",
		"chain kette: piercing two finesse",
		"net netz: thrown 10",
	}
}

// armFor looks a name up, in the singular or the plural and without an epithet such as `of fire`.
func armFor(name string) (arm, bool) {
	name = key(epithet().ReplaceAllString(name, ""))
	fits := func(ending string) bool {
		return slices.ContainsFunc([]string{"", "s", "e", "n", "er"}, func(plural string) bool {
			stem, ok := strings.CutSuffix(name, plural)
			return ok && strings.HasSuffix(stem, ending)
		})
	}
	for _, row := range armoury() {
		if endings, properties, _ := strings.Cut(row, ":"); slices.ContainsFunc(strings.Fields(endings), fits) {
			return newArm(strings.Fields(properties)), true
		}
	}
	return arm{}, false
}

var epithet = pattern(`(?i) (?:of|with|des|der|mit) .*`)

func newArm(properties []string) arm {
	has := func(property string) bool { return slices.Contains(properties, property) }
	types, _ := typesOf(properties)
	return arm{
		natural: has("natural"), light: has("light"), twoHanded: has("two"), finesse: has("finesse"), polearm: has("polearm"),
		crossbow: has("crossbow"), thrown: has("thrown"), rock: has("rock"), increment: integer(properties[len(properties)-1]),
		types: types,
	}
}

var (
	timesMade  = pattern(`(?i)^(?:up to )?(?:([1-9]\d?) ?x? |(two|three|four|zwei|drei|vier) )`)
	enhanced   = pattern(`(?:^| )\+(\d)\b(?:/\+\d)?`)
	flurry     = pattern(`(?i) ?(?:flurry of blows|Schlaghagel) ?`)
	masterwork = pattern(`(?i)\b(?:mwk\.?|masterwork|Meisterarbeits?-?|\[?MA\b\]?) ?`)
	material   = pattern(`(?i)silver|mithral|silber|cold iron|kalte[sm] Eisen|adamant(?:ine)?`)
	// ownPower is a magic weapon's property that its printed damage does not show.
	ownPower = pattern(`(?i)\b(?:vorpal|(?:un)?holy|anarchic|axiomatic|bane|wounding|disruption|dancing|ghost touch|brilliant energy|burst)\b`)
)

// readName reads `5 +1 cold iron longswords`, and returns what the ruleset lacks of it.
func (a *attack) readName(printed string) (unread []string) {
	name, remark, after := bracket(printed)
	name = strings.TrimSpace(name + " " + after)
	a.times = 1
	if match := timesMade().FindStringSubmatch(name); match != nil {
		spelled := map[string]int{"two": 2, "three": 3, "four": 4, "zwei": 2, "drei": 3, "vier": 4}
		a.times, name = integer(match[1])+spelled[key(match[2])], name[len(match[0]):]
	} else if dice := amount().FindStringSubmatch(name); dice != nil && key(dice[2]) != "" {
		unread, name = []string{dice[1] + " x"}, dice[2]
	}
	if match := enhanced().FindStringSubmatch(name); match != nil {
		a.enhancement, name = integer(match[1]), strings.Replace(name, match[0], "", 1)
	}
	crafted := a.enhancement > 0 || masterwork().MatchString(name)
	a.name = head(strings.Join(strings.Fields(masterwork().ReplaceAllString(name, "")), " "), maxName)
	var known bool
	if a.arm, known = armFor(cmp.Or(flurry().ReplaceAllString(a.name, ""), "unarmed strike")); !known {
		a.unknown = !crafted
	}
	if made, ok := d20().damageTypes.find(strings.NewReplacer("mithral", "silver", "kaltem", "kaltes").Replace(strings.ToLower(material().FindString(name)))); ok {
		a.types = union(a.types, made)
	}
	if a.times > 1 {
		a.name = singular(a.name)
	}
	if statedRange().MatchString(remark) {
		unread = append(unread, remark)
	}
	return append(unread, ownPower().FindAllString(name, -1)...)
}

var plural = pattern(`(?i)(?:(hoo)ves|(kni)ves|(ch|sh|ss)es|(klaue|kralle|zange)n|(biss|hieb|huf)e|([^su])s)$`)

func singular(name string) string {
	at := plural().FindStringSubmatchIndex(name)
	switch {
	case at == nil:
		return name
	case at[2] >= 0:
		return name[:at[3]] + "f"
	case at[4] >= 0:
		return name[:at[5]] + "fe"
	}
	return plural().ReplaceAllString(name, "$3$4$5$6")
}
