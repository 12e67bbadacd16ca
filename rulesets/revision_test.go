package rulesets_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

var release = flag.String("release", "", "the `PROGRAM` of the release whose newest revision -run picks, with which to write the digests anew and to show where a fight parts from it")

// TestRevisionsPlayAsReleased fights generated encounters, and compares a digest of each with that of the release which
// brought the revision. They use all of release 1.0.0.
func TestRevisionsPlayAsReleased(t *testing.T) {
	for game, fights := range map[string]string{"d20": generate(240, d20Fight), "goetterdaemmerung": generate(60, tickFight)} {
		for revision := 1; revision <= releasedRevisions; revision++ {
			t.Run(fmt.Sprintf("%d/%s", revision, game), func(t *testing.T) {
				t.Parallel()
				checkRevision(t, game, revision, fights)
			})
		}
	}
}

const releasedRevisions = 2

func checkRevision(t *testing.T, game string, revision int, fights string) {
	var told bytes.Buffer
	session, _ := runtime.New(runtime.Options{OnEvent: func(e runtime.Event) { _ = json.NewEncoder(&told).Encode(e) }})
	script := fmt.Sprintf("rules %s revision %d\n%s", game, revision, fights)
	if err := session.PlayScript(t.Context(), lang.NewSource("fights", script)); err != nil {
		t.Fatal(runtime.Explain(err, message.English))
	}
	got, path := essentials(t, &told), fmt.Sprintf("testdata/released/%s.%d.digests", game, revision)
	if *release != "" {
		compareWithRelease(t, "rules "+game+"\n"+fights, got, path)
	}
	want, err := os.ReadFile(path)
	if diff := cmp.Diff(string(want), digests(got)); err != nil || diff != "" {
		t.Errorf("%v; -release shows the events (-released +now):\n%.600s", err, diff)
	}
}

func compareWithRelease(t *testing.T, script string, got [][]string, path string) {
	command := exec.CommandContext(t.Context(), *release, "run", "--json", "-")
	command.Stdin, command.Stderr = strings.NewReader(script), os.Stderr
	output, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	want, fights, shown := essentials(t, bytes.NewBuffer(output)), strings.Split(script, "test ")[1:], 0
	for i := 0; i < len(want) && shown < 3; i++ {
		for k := range want[i] {
			if k == len(got[i]) || got[i][k] != want[i][k] {
				t.Errorf("%s\n%s\nthen, now:\n%s", fights[i], strings.Join(want[i][max(0, k-5):k+1], "\n"), strings.Join(got[i][k:min(k+2, len(got[i]))], "\n"))
				shown++
				break
			}
		}
	}
	if err := os.WriteFile(path, []byte(digests(want)), 0o600); err != nil {
		t.Fatal(err)
	}
}

// essentials returns each fight's events with their dice and main figures, and without what a later release may add.
func essentials(t *testing.T, lines *bytes.Buffer) (fights [][]string) {
	for decoder := json.NewDecoder(lines); decoder.More(); {
		var e struct {
			Type   string
			Time   int
			Fields struct{ Actor, Attacker, Combatant, Target, Condition, To, Total, Amount, After, Hit, Success any }
			Rolls  []struct{ Roller, Purpose, Total any }
		}
		if err := decoder.Decode(&e); err != nil {
			t.Fatal(err)
		}
		if e.Type == "test_start" {
			fights = append(fights, nil)
		}
		if len(fights) > 0 {
			fights[len(fights)-1] = append(fights[len(fights)-1], strings.ReplaceAll(fmt.Sprint(e), "<nil> ", ""))
		}
	}
	return fights
}

func digests(fights [][]string) string {
	var text strings.Builder
	for i, events := range fights {
		fmt.Fprintf(&text, "%d %08x\n", i, crc32.ChecksumIEEE([]byte(strings.Join(events, "\n"))))
	}
	return text.String()
}

// author writes encounters. What it writes for a seed must never change.
type author struct {
	*rand.Rand
	strings.Builder
}

func generate(count int, fight func(*author)) string {
	a := &author{Rand: rand.New(rand.NewPCG(1, 1))}
	for i := range count {
		a.line("test \"%d\" {\nseed %d", i, i)
		fight(a)
		a.line("}")
	}
	return a.String()
}

func (a *author) line(format string, args ...any) { _, _ = fmt.Fprintf(a, format+"\n", args...) }

// one picks among choices that `|` parts, and some picks up to so many different ones.
func (a *author) one(choices string) string {
	all := strings.Split(choices, "|")
	return all[a.IntN(len(all))]
}

func (a *author) some(most int, choices string) []string {
	all := strings.Split(choices, "|")
	a.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all[:a.IntN(most+1)]
}

// cast declares two sides, on a grid with some terrain or on none, each with a tactic that now and then tries one of some lines.
func (a *author) cast(fields func() []string, lines string) (names []string) {
	placed := a.IntN(4) > 0
	for i := 0; placed && i < 3; i++ {
		x, y := 3+a.IntN(3), a.IntN(9)-3
		a.line("%s (%d, %d) to (%d, %d)", a.one("wall|difficult"), x, y, x, y+a.IntN(3))
	}
	for i := range 2 + a.IntN(4) {
		name, entries := fmt.Sprintf("C%d", i), append(fields(), fmt.Sprintf("side s%d, tactic T%d", i%2, i))
		a.line("tactic T%d {", i)
		for _, line := range a.some(4, lines) {
			a.line("when d4 == 1: %s", line)
		}
		if a.line("}"); placed {
			entries = append(entries, fmt.Sprintf("at (%d, %d)", i%2*(7+a.IntN(4))-1, i/2*3-2))
		}
		a.line("combatant %s { %s }", name, strings.Join(entries, ", "))
		names = append(names, name)
	}
	return names
}

func d20Fight(a *author) {
	a.line(`option massive_damage %s
weapon Sword { damage 1d8, threat 19, type [slashing, silver], enhancement 1 }
weapon Axe { damage 1d12, multiplier 3, grip two, extra 1d6 [fire] }
weapon Dagger { damage 1d4, grip light, finesse, type piercing }
weapon Glaive { damage 1d10, grip two, reach }
weapon Sap { damage 1d6, deals nonlethal, grip light }
weapon Bow { damage 1d8, range 30 ft, grip two }
weapon Crossbow { damage 1d10, range 60 ft, crossbow }
weapon Javelin { damage 1d6, range 20 ft, thrown }
weapon Bite { damage 1d6, natural primary, %s }
weapon Claw { damage 1d4, natural %s, times 2, rend 1d6 }
weapon Slam { attack [+7, +2], damage 2d6+20 }
weapon Chill { attack +4, damage 1d6, touch, type cold }
effect Might { str +4, con +2, type enhancement }
spell Bolt { damage 2d6, type fire, save ref, half, uses 2, range 60 ft }
spell Shock { damage 1d8, touch, type electricity }
spell Ray { damage 1d6, touch, range 30 ft }
spell Cure { heals 1d8, touch }
spell Hold { applies %s, rounds 2, save will }
spell Boon { applies Might, rounds 3 }`, a.one("true|false"), a.one("grab|trip|touch"), a.one("primary|secondary"), a.one("paralyzed|stunned|frightened"))
	names := a.cast(func() []string {
		return append(a.some(3, "size large|surprised|dr 3|resist [fire, 5]|vulnerable cold|immune [trip, criticals]|sneak 2d6|pounce|constrict 1d4|ferocity|"+
			"fast_healing 2|regeneration 2, stopped_by fire|legs 4|shield 2|dodge 1|speed 20 ft|reach 10 ft|heal 5|bluff 6|opportunities never|max_dex 1"),
			fmt.Sprintf("hp %d, level %d, bab %d, str %d, dex %d, con %d, armor %d", 8+a.IntN(30), 1+a.IntN(6), a.IntN(12), 8+a.IntN(12), 8+a.IntN(10), 8+a.IntN(8), a.IntN(6)),
			"type "+a.one("humanoid|humanoid|humanoid|animal|undead|construct|ooze|plant|vermin|dragon"),
			"weapons ["+a.one("Sword, Dagger|Axe|Glaive, Sword|Sap|Bow, Dagger|Crossbow|Javelin, Sword|Bite|Bite, Claw|Sword, Bite|Slam|Chill|")+"]",
			"spells ["+strings.Join(a.some(2, "Bolt|Shock|Ray|Cure|Hold|Boon"), ", ")+"]",
			"feats ["+strings.Join(a.some(5, "improved_initiative|combat_reflexes|power_attack|weapon_finesse|precise_shot|point_blank_shot|two_weapon_fighting|"+
				"improved_two_weapon_fighting|multiattack|improved_unarmed_strike|improved_feint|improved_trip|improved_grapple|improved_disarm|improved_sunder|"+
				"improved_bull_rush|improved_overrun"), ", ")+"]")
	}, "trip nearest|disarm nearest|sunder nearest|bull_rush nearest|overrun nearest|bull_rush nearest charging|grapple nearest|grapple nearest pin|grapple nearest damage|"+
		"escape|release|feint nearest|total_defence|first_aid ally|aid ally against nearest|aid ally against nearest defence|coup_de_grace nearest|charge nearest|"+
		"attack nearest defensively|attack nearest nonlethal|attack nearest power|attack nearest with unarmed|full_attack nearest offhand Dagger|full_attack nearest defensively|"+
		"cast Bolt nearest|cast Shock nearest defensively|cast Ray nearest|cast Cure ally|cast Hold nearest|cast Boon|ready nearest on attack|ready nearest on approach|"+
		"ready nearest on cast|delay|drop_prone|flee|run toward nearest|withdraw to (-4, 4)|move to (4, 8) and attack nearest|step toward nearest and full_attack nearest|draw Dagger")
	a.line("start")
	for range 3 {
		for _, condition := range a.some(2, "stunned|dazed|paralyzed|cowering|shaken|frightened|panicked|sickened|nauseated|entangled|fatigued|exhausted|blinded|"+
			"dazzled|deafened|invisible|concealed|broken|prone|bleed|staggered|Might") {
			a.line("apply %s to %s for %d rounds", condition, names[a.IntN(len(names))], 1+a.IntN(3))
		}
		a.line("%s %s %d\nlet last_round = round + 2\nfight until round > last_round", a.one("hurt|heal"), names[a.IntN(len(names))], 1+a.IntN(9))
	}
	a.line("next\nnext\nend\nrest %s", a.one("night|3 hours|2 days"))
}

func tickFight(a *author) {
	a.line(`weapon Sword { damage 1d8, ticks 5, rate 3 }
weapon Axe { damage 2d6, ticks 7 }
weapon Bow { damage 1d8, ticks 6, range 20 m, skill archery }`)
	a.cast(func() []string {
		return append(a.some(1, "surprised|stealth 15|awareness 12"),
			fmt.Sprintf("hp %d, melee %d, archery %d, dodge %d, initiative %d", 20+a.IntN(30), 8+a.IntN(14), 8+a.IntN(14), 6+a.IntN(10), a.IntN(12)),
			"weapons ["+a.one("Sword|Axe|Bow, Sword|")+"]")
	}, "full_attack nearest|full_defence|attack nearest and attack nearest|aim nearest|flee|wait|sprint toward nearest|hide")
	a.line("fight until tick > 80")
}
