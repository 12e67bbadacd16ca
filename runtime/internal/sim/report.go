package sim

import (
	"bytes"
	"encoding/json"
	"slices"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

// Report is what the runs of one case showed. It is plain data, and marshals to one JSON object.
type Report struct {
	// Params are the settings that tell this case from the others of a sweep or comparison.
	// A value is a json.Number, a bool or a string; "mod" names the mods under comparison.
	Params map[string]any `json:"params,omitzero"`
	Runs   int64          `json:"runs"`
	Setup
	// Rules are the game, its revision and every mod behind the figures.
	Rules schema.Credits `json:"rules"`
	// Interrupted says that Runs is fewer than were asked for.
	Interrupted bool `json:"interrupted,omitempty"`
	// Draws counts the runs that no side won. Unfinished are those of them in which the script stopped the fight.
	Draws      int64 `json:"draws"`
	Unfinished int64 `json:"unfinished"`
	Attacks    int64 `json:"attacks"`

	Draw       Chance           `json:"draw"`
	Sides      Keyed[Side]      `json:"sides"`
	Measures   Keyed[Measure]   `json:"measures"`
	Combatants Keyed[Combatant] `json:"combatants"`
	Length     Length           `json:"length"`
	Notable    Notable          `json:"notable"`

	// Ratings say how the game rates the sides of a script with one fight.
	Ratings Keyed[Rating] `json:"ratings,omitempty"`
	// Fights are those of a script with several, in order. MoreFights says that a run had more than are reported.
	Fights     []Fight `json:"fights,omitempty"`
	MoreFights bool    `json:"more_fights,omitempty"`

	// Unmodelled is what the combatants can do and the rules did not play.
	Unmodelled Keyed[Gap] `json:"unmodelled,omitempty"`
	// NeverPlayed are the tactic lines, and the mods' actions and handlers, that no run played.
	NeverPlayed []Remark `json:"never_played"`
	// Skipped is what a baseline left out because only the mod declares it.
	Skipped []Remark `json:"skipped,omitempty"`
	// Difference is this case less the one before it, its baseline; nil unless it is the variant of a comparison.
	Difference *Difference `json:"difference,omitempty"`
}

// Setup is what it takes, beside the script, to play a case's runs again.
type Setup struct {
	Seed uint64 `json:"seed"`
	// Reseeded says that the script changes its seed on the way, so that giving Seed would play other runs.
	Reseeded bool `json:"reseeded,omitempty"`
	// Branched says that the runs share all that comes before the first fight, and Fresh that this was turned off.
	Branched bool     `json:"branched"`
	Fresh    bool     `json:"fresh,omitempty"`
	Settings []string `json:"settings,omitempty"`
	Mods     []string `json:"mods,omitempty"`
	Without  []string `json:"without,omitempty"`
}

// Chance is how often something happened, with its 95% interval.
type Chance struct {
	Rate float64 `json:"rate"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// Estimate is a mean with its 95% interval.
type Estimate struct {
	Mean float64 `json:"mean"`
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// Side is a side's chance to win.
type Side struct {
	Name string `json:"-"`
	Wins int64  `json:"wins"`
	Chance
}

// Measure answers one of the script's own questions, over the Runs that asked it.
type Measure struct {
	Name string `json:"-"`
	Estimate
	Runs int64 `json:"runs"`
	// Truth says that each answer was true or false. Example is then the lowest run with true, or 0.
	Truth   bool  `json:"truth"`
	Example int64 `json:"example,omitempty"`
}

// Combatant is how one fared in the Runs that it took part in. Dealt, Taken and Attacks are means a run.
type Combatant struct {
	Name    string  `json:"-"`
	Side    string  `json:"side"`
	Runs    int64   `json:"runs"`
	Drops   Chance  `json:"drops"`
	Dies    Chance  `json:"dies"`
	Dealt   float64 `json:"dealt"`
	Taken   float64 `json:"taken"`
	Attacks float64 `json:"attacks"`
	HitRate float64 `json:"hit_rate"`
}

// Length is how long the fights took, in the clock's Unit: "round" or "tick".
type Length struct {
	Unit string `json:"unit"`
	Estimate
	Min           int64 `json:"min"`
	LowerQuartile int64 `json:"lower_quartile"`
	Median        int64 `json:"median"`
	UpperQuartile int64 `json:"upper_quartile"`
	Max           int64 `json:"max"`
	// Histogram ascends, and leaves out the lengths that no fight had.
	Histogram []Bin `json:"histogram"`
}

// Bin counts the fights of one length. From 1,024 on, lengths are rounded down to ten binary digits.
type Bin struct {
	Length int64 `json:"length"`
	Runs   int64 `json:"runs"`
}

// Notable numbers the runs that are worth a look; 0 where there is none.
type Notable struct {
	// Typical has the most frequent outcome and, as near as can be, the median length.
	Typical  int64 `json:"typical,omitempty"`
	Shortest int64 `json:"shortest,omitempty"`
	Longest  int64 `json:"longest,omitempty"`
	// Upset is a win of the side that wins least.
	Upset int64 `json:"upset,omitempty"`
	Draw  int64 `json:"draw,omitempty"`
}

// Fight is one of a script's several, over the Runs that reached it: those in which at least two sides took part.
type Fight struct {
	// File and Line are where the runs begin it.
	File    string `json:"file"`
	Line    int    `json:"line"`
	Runs    int64  `json:"runs"`
	Reached Chance `json:"reached"`

	Draws   int64            `json:"draws"`
	Draw    Chance           `json:"draw"`
	Sides   Keyed[FightSide] `json:"sides"`
	Ratings Keyed[Rating]    `json:"ratings,omitempty"`
	Length  Length           `json:"length,omitzero"`
}

// FightSide is a side's chance to win a fight that is reached, and its costs in the Runs in which it took part.
type FightSide struct {
	Side
	Runs int64 `json:"runs"`
	// HealthLost is the fall of its members' health. Drops and Deaths count members.
	HealthLost Estimate `json:"health_lost"`
	Drops      Estimate `json:"drops"`
	Deaths     Estimate `json:"deaths"`
	// Uses is the fall of its members' supplies, and Spent the same by name, most first.
	Uses  Estimate     `json:"uses"`
	Spent Keyed[Spent] `json:"spent"`
}

// Spent is the mean of the uses that a side spent of all its supplies of one name. It marshals to that number.
type Spent struct {
	Name string
	Uses float64
}

// MarshalJSON implements json.Marshaler.
func (s Spent) MarshalJSON() ([]byte, error) { return json.Marshal(s.Uses) }

// Rating is what the game says of a side's strength. It marshals to an object with the value of each grade.
type Rating struct {
	Name   string
	Grades []Grade
	// Varies says that the side's members differ between runs. The grades are then those of its most frequent size.
	Varies bool
}

// Grade is one figure of a rating, such as the experience points. Fraction spells a Value that is not whole.
type Grade struct {
	Name     string
	Label    message.Text
	Value    float64
	Fraction string
}

// MarshalJSON implements json.Marshaler.
func (r Rating) MarshalJSON() ([]byte, error) {
	members := map[string]any{}
	for _, grade := range r.Grades {
		members[grade.Name] = grade.Value
	}
	if r.Varies {
		members["varies"] = true
	}
	return json.Marshal(members)
}

// Gap is the abilities of a template, a group or a combatant that were not played. It marshals to the list of them.
type Gap struct {
	Name      string
	Abilities []string
}

// MarshalJSON implements json.Marshaler.
func (g Gap) MarshalJSON() ([]byte, error) { return json.Marshal(g.Abilities) }

// Remark is about one part of a script or mod. File is empty if it has no place.
type Remark struct {
	What message.Text `json:"what"`
	File string       `json:"file,omitempty"`
	Line int          `json:"line,omitempty"`
}

// Difference is the mean of variant less baseline, taken run by run. For Sides and Draw it is that of the chance.
type Difference struct {
	Sides    Keyed[Change] `json:"sides"`
	Measures Keyed[Change] `json:"measures"`
	Draw     Estimate      `json:"draw"`
	Length   Estimate      `json:"length"`
}

// Change is the difference in one figure, which is a chance if Truth holds.
type Change struct {
	Name string `json:"-"`
	Estimate
	Truth bool `json:"-"`
}

// Keyed is a list in the order of declaration that marshals to an object, by name.
type Keyed[T interface{ key() string }] []T

func (s Side) key() string      { return s.Name }
func (m Measure) key() string   { return m.Name }
func (c Combatant) key() string { return c.Name }
func (c Change) key() string    { return c.Name }
func (s Spent) key() string     { return s.Name }
func (r Rating) key() string    { return r.Name }
func (g Gap) key() string       { return g.Name }

// Find returns the item of a name.
func (k Keyed[T]) Find(name string) (item T, found bool) {
	if i := slices.IndexFunc(k, func(each T) bool { return each.key() == name }); i >= 0 {
		return k[i], true
	}
	return item, false
}

// MarshalJSON implements json.Marshaler.
func (k Keyed[T]) MarshalJSON() ([]byte, error) {
	members := make([][]byte, len(k))
	for i, item := range k {
		object, err := json.Marshal(map[string]T{item.key(): item})
		if err != nil {
			return nil, err
		}
		members[i] = object[1 : len(object)-1]
	}
	return []byte("{" + string(bytes.Join(members, []byte(","))) + "}"), nil
}
