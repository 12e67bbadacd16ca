package statblock

import (
	"cmp"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
)

// stock is a spell or an item of the ruleset's library, with the fields in which a monster's differs from it.
type stock struct {
	entry    word
	manner   string // such as "quickened", which tells it from the plain one
	fields   entries
	mentions int // each is one use
}

// spellbook is a monster's magic.
type spellbook struct {
	spells, items []stock
	slots         []int // by level from 1, for one who does not prepare its spells
	casterLevel   int
	highest       int    // level of its spells
	active        []word // the spells that its printed numbers include
	modifier      int    // the best of the mental scores

	// magic is the template's line for its caster level and the like, which class features share.
	magic *entries
	// readConstant reads a spell that is always on as a feature, and reports whether that models all of it.
	readConstant func(name string) bool
	notes        *notes
}

// spellRow is a line of a list of spells, such as `2nd (4/day)—blur, web (DC 15)`.
type spellRow struct {
	level, perDay    int // the level is -1 for spell-like abilities
	atWill, constant bool
	spells           []string
}

var (
	rowHead = pattern(`(?i)\b(?:(constant|immer)|(at[ -]will|beliebig oft)|(\d{1,2})/(?:day|week|month|year|hour|Tag|Woche)(?: each)?|` +
		`(\d)(?:st|nd|rd|th|\.)?( ?\(_*\))?) ?[—:-] ?`)
	afterRows   = pattern(` (?:[DSM] )?(?:[Dd]omain spell|Domains?|Bloodline|Opposition Schools?|Prohibited Schools?|Mystery|Patron|Domänen?|Blutlinie)\b.*`)
	casterLevel = pattern(`(?i)\b(?:CL|ZS|caster level) (\d{1,2})`)
	keepsSpell  = pattern(`(?i)(?:concentration|Konzentration) ([+-]\d{1,2})`)
	dailyUses   = pattern(`(?i)(\d{1,2})(?:/day|/Tag|\)$)`)
	spellLike   = pattern(`(?i)spell-like|zauberähnlich`)
	knownSpells = pattern(`(?i)known|bekannt`)
)

func spellRows(text string) []spellRow {
	text = afterRows().ReplaceAllString(text, "")
	heads := rowHead().FindAllStringSubmatchIndex(mask(text), -1)
	rows := make([]spellRow, len(heads))
	for i, at := range heads {
		group := func(n int) string { return text[max(0, at[2*n]):max(0, at[2*n+1])] }
		end := len(text)
		if i+1 < len(heads) {
			end = heads[i+1][0]
		}
		rows[i] = spellRow{level: -1, perDay: integer(group(3)), atWill: group(2) != "", constant: group(1) != "", spells: items(text[at[1]:end])}
		if group(4) != "" {
			rows[i].level = integer(group(4))
		}
		if match := dailyUses().FindStringSubmatch(group(5)); match != nil {
			rows[i].perDay = integer(match[1])
		}
	}
	return rows
}

var baseWithout = pattern(`(?i)Base Statistics:? (?:without|when not under the effects? of) ([^.]{1,400}?), (?:the|his|her|its) `)

// readCaster reads what all of a monster's lists of spells share. Those of a class come before spell-like abilities.
func (book *spellbook) readCaster(b *block) {
	if match := baseWithout().FindStringSubmatch(b.text); match != nil {
		for _, printed := range parts(match[1]) {
			if spell, ok := spellFor(strings.TrimPrefix(printed, "and ")); ok {
				book.active = union(book.active, spell)
			}
		}
	}
	if book.active != nil {
		book.notes.assume("In the printed numbers, so not cast again: %s", "In den Werten enthalten, daher nicht erneut gewirkt: %s",
			message.Join(book.active, message.Verbatim(", ")))
	}
	lists := slices.DeleteFunc(slices.Clone(b.fields), func(f field) bool { return f.topic != spells || !casterLevel().MatchString(f.text) })
	if len(lists) == 0 {
		return
	}
	main := lists[max(0, slices.IndexFunc(lists, func(f field) bool { return !spellLike().MatchString(f.label) }))]
	book.casterLevel = max(1, integer(casterLevel().FindStringSubmatch(main.text)[1]))
	book.magic.add(stat("caster_level"), count(book.casterLevel))
	if match := keepsSpell().FindStringSubmatch(main.text); match != nil {
		book.magic.add(stat("concentration"), bonus(integer(match[1])))
	}
}

func (book *spellbook) readSpells(f field) {
	rows := spellRows(f.text)
	if len(rows) == 0 {
		book.notes.omit(f.label, f.text)
		return
	}
	level := book.casterLevel
	if class, heading, _ := bracket(f.text); !strings.ContainsAny(class, " —") && casterLevel().MatchString(heading) {
		level = max(1, integer(casterLevel().FindStringSubmatch(heading)[1]))
	}
	for _, row := range rows {
		if row.level > 0 && row.perDay > 0 && knownSpells().MatchString(f.label) {
			book.slots = append(book.slots, make([]int, max(0, row.level-len(book.slots)))...)
			book.slots[row.level-1] += row.perDay
		}
		book.highest = max(book.highest, row.level)
		for _, item := range row.spells {
			book.readSpell(f.label, item, row, level)
		}
	}
}

var (
	sourceMark = pattern(`(?:[DSMB]|APG|ACG|ARG|U[MCI]|OA)$`)
	domainMark = pattern(`([\p{Ll})])D( \(|$)`)
	levelMark  = pattern(`(\p{Ll})[1-9](?:st|nd|rd|th)( \(|$)`)
	metamagic  = pattern(`(?i)^(?:(quickened)|silent|still(?:ed)?) `)
)

// spellFor finds a spell by its printed name, which may end in the mark of a domain or a book.
func spellFor(printed string) (word, bool) {
	first, _, _ := strings.Cut(printed, "/")
	for _, name := range []string{printed, sourceMark().ReplaceAllString(printed, ""), first} {
		if spell, ok := d20().library["spell"][key(name)]; ok {
			return spell, true
		}
	}
	return word{}, false
}

func (book *spellbook) readSpell(label, item string, row spellRow, level int) {
	item = domainMark().ReplaceAllString(item, "$1$2")
	item = levelMark().ReplaceAllString(item, "$1$2")
	name, remarks, _ := bracket(item)
	s := stock{mentions: 1}
	changed := metamagic().FindStringSubmatch(name)
	spell, known := spellFor(metamagic().ReplaceAllString(name, ""))
	switch {
	case row.constant && book.readConstant(name):
		return
	case !known || row.constant:
		book.omitSpell(label, name, item)
		return
	case slices.Contains(book.active, spell):
		return
	}
	s.entry = spell
	usual := d20().words[[2]string{"spell library", spell.En}].Numbers["level"]
	s.fields.addIf(row.level >= 0 && row.level != usual, term("spell", "level"), count(row.level))
	if changed != nil && changed[1] != "" {
		s.manner = changed[1]
		s.fields.add(term("spell", "cost"), term("effort", "swift"))
	}
	if !s.readRemarks(remarks, 10+cmp.Or(max(0, row.level), usual)+book.modifier) {
		book.notes.omitInPart(label, item)
	}
	if level != book.casterLevel {
		s.fields.set(term("spell", "caster_level"), count(level))
	}
	s.fields.addFlag(row.atWill && usual > 0, term("spell", "at_will"))
	s.fields.addIf(row.level < 0 && row.perDay > 0, term("spell", "uses"), count(row.perDay))
	if s.mentions > 0 {
		book.spells = append(book.spells, s)
	}
}

var difficulty = pattern(`(?i)^(?:DC|SG) ?(\d{1,2})$`)

// readRemarks reads the `2, DC 16` after a spell, and reports whether it understood all. The usual DC needs no field.
func (s *stock) readRemarks(remarks string, usualDC int) bool {
	const mostUses = 20
	understood := true
	for _, remark := range items(remarks) {
		n, rest, isNumber := number(remark)
		switch dc, level := difficulty().FindStringSubmatch(remark), casterLevel().FindStringSubmatch(remark); {
		case isNumber && rest == "" && n > 0:
			s.mentions = min(n, mostUses)
		case dc != nil && integer(dc[1]) != usualDC:
			s.fields.set(term("spell", "dc"), count(integer(dc[1])))
		case dc != nil:
		case level != nil:
			s.fields.set(term("spell", "caster_level"), count(max(1, integer(level[1]))))
		case key(remark) == "selfonly", key(remark) == "nurselbst":
			s.fields.set(term("spell", "personal"), message.Text{})
		case key(remark) == "alreadycast", key(remark) == "bereitsgewirkt":
			s.mentions -= max(1, n)
		default:
			understood = false
		}
	}
	return understood
}

// omitSpell notes a spell, or an item that holds it, apart from the others if it has no use in a fight.
func (book *spellbook) omitSpell(label, spell, item string) {
	if isIdle(spell) || isIdle(sourceMark().ReplaceAllString(spell, "")) {
		name, _, _ := bracket(item)
		book.notes.note(omission{label: message.New("Magic with no use in a fight", "Magie ohne Nutzen im Kampf"), item: name, minor: true})
		return
	}
	book.notes.omit(label, item)
}

// readConversions lets a cleric turn prepared spells into cures or their opposites, and a druid into summonings.
func (book *spellbook) readConversions(b *block) {
	prepares := func(class string) bool {
		return slices.ContainsFunc(b.fields, func(f field) bool { return strings.EqualFold(f.label, class+" Spells Prepared") })
	}
	var form, grades string
	switch {
	case prepares("Cleric") && book.magic.has(stat("channel_negative")):
		form, grades = "inflict % wounds", "light moderate serious critical"
	case prepares("Cleric") && book.magic.has(stat("channel")):
		form, grades = "cure % wounds", "light moderate serious critical"
	case prepares("Druid"):
		form, grades = "summon nature's ally %", "I II III IV V VI VII VIII IX"
	}
	var names []message.Text
	for i, grade := range strings.Fields(grades) {
		if spell, ok := spellFor(strings.Replace(form, "%", grade, 1)); ok && i < book.highest {
			names = append(names, quoted(spell))
		}
	}
	book.magic.addList(stat("converts"), names)
}
