package statblock

import (
	"strings"

	"go.yaml.in/yaml/v3"
)

// obsidianLayout prints the keys of the Fantasy Statblocks plugin. Each piece between bars is left out if its key is missing.
const obsidianLayout = `{name}| CR {monstercr}| CR {cr}
XP {monsterxp}
{race}| {class}
{alignment}| {size}| {type}| ({subtype})
Init {ini}|; Senses {senses}|; Perception {perception}
Aura {aura}
AC {ac}
hp {hp}| ({hd})|; {hpextra}
{saves}|; {savesother}
Defensive Abilities {defensiveabilities}
DR {dr}
Immune {immune}
Resist {resist}
SR {sr}
Weaknesses {weak}
Speed {speed}
Melee {melee}
Ranged {ranged}
Space {space}
Reach {reach}
Special Attacks {specialattacks}
Spell-Like Abilities {spelllikeabilities}
Spells Known {knownspells}
Spells Prepared {spellsprepared}
Tactics {tactics}
Statistics
{pfestats}
Base Atk {bab}|; CMB {cmb}|; CMD {cmd}
Feats {feats}
Skills {skills}
SQ {specialqualities}
Gear {gear}
Special Abilities {specialabilities}`

var (
	placeholder = pattern(`\{(\w+)\}`)
	bonusLast   = pattern(`([(,] ?)(\pL+) ([+-]\d+)`)
)

// fromYAML lays a block of Obsidian's out as the books do. It fails for YAML that is no stat block.
func fromYAML(text string) (string, bool) {
	var document map[string]yaml.Node
	if len(text) > maxFields*maxField || yaml.Unmarshal([]byte(text), &document) != nil {
		return "", false
	}
	values := map[string]string{}
	for name, node := range document {
		values[key(name)] = flatten(key(name), &node)
	}
	if values["ac"] == "" && values["hp"] == "" {
		return "", false
	}
	values["ac"] = bonusLast().ReplaceAllString(values["ac"], "$1$3 $2")
	values["subtype"], values["hd"] = strings.Trim(values["subtype"], "()"), strings.Trim(values["hd"], "()")
	var printed strings.Builder
	for line := range strings.Lines(obsidianLayout) {
		for piece := range strings.SplitSeq(strings.TrimSpace(line), "|") {
			if name := placeholder().FindStringSubmatch(piece); name == nil {
				printed.WriteString(piece)
			} else if value := values[name[1]]; value != "" {
				printed.WriteString(strings.Replace(piece, name[0], value, 1))
			}
		}
		if !strings.HasSuffix(printed.String(), "\n") {
			printed.WriteString("\n")
		}
	}
	return "\n" + printed.String() + "\n", true
}

// flatten writes the value of a key on one line. A list holds scores, words, or entries with a name and a description.
func flatten(name string, node *yaml.Node) string {
	if node.Kind == yaml.ScalarNode {
		return strings.Join(strings.Fields(node.Value), " ")
	}
	scores := strings.Fields("Str Dex Con Int Wis Cha")
	var pieces []string
	separator := ", "
	for i, item := range node.Content {
		var entry struct{ Name, Desc string }
		switch {
		case name == "pfestats" && i < len(scores) && (item.Tag == "!!null" || key(item.Value) != ""):
			pieces = append(pieces, scores[i]+" —")
		case name == "pfestats" && i < len(scores):
			pieces = append(pieces, scores[i]+" "+item.Value)
		case item.Kind != yaml.MappingNode || item.Decode(&entry) != nil:
			pieces = append(pieces, item.Value)
		case name == "gear":
			pieces = append(pieces, entry.Desc)
		case strings.Contains(name, "spell") && entry.Name != "":
			pieces, separator = append(pieces, entry.Name+"—"+entry.Desc), " "
		default:
			pieces, separator = append(pieces, entry.Name+" "+entry.Desc), " "
		}
	}
	return strings.Join(strings.Fields(strings.Join(pieces, separator)), " ")
}
