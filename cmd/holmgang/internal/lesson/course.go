package lesson

import (
	"cmp"
	"embed"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

const extension = ".lesson"

// shipped holds each lesson as LANGUAGE/NUMBER-NAME.lesson, under one number in both languages.
//
//go:embed en de
var shipped embed.FS

// course is the files of the lessons that come with the program, in their order.
type course []message.Text

func shippedCourse() course {
	english, _ := fs.Glob(shipped, "en/*"+extension) // only a bad pattern fails
	german, _ := fs.Glob(shipped, "de/*"+extension)
	files := make(course, len(english))
	for i := range files {
		files[i] = message.Text{En: english[i], De: german[i]}
	}
	return files
}

// nameOf returns the word that chooses a lesson's file.
func nameOf(file message.Text) message.Text {
	of := func(file string) string {
		_, name, _ := strings.Cut(strings.TrimSuffix(path.Base(file), extension), "-")
		return name
	}
	return message.Text{En: of(file.En), De: of(file.De)}
}

// find returns the index of the lesson that has a number, or a name in either language.
func (c course) find(wanted string) (int, bool) {
	if number, err := strconv.Atoi(wanted); err == nil {
		return number - 1, 1 <= number && number <= len(c)
	}
	index := slices.IndexFunc(c, func(file message.Text) bool { return spells(wanted, nameOf(file)) })
	return index, index >= 0
}

func (c course) open(index int, language message.Language) (*lesson, error) {
	file := c[index].In(language)
	data, err := shipped.ReadFile(file)
	if err != nil {
		return nil, err
	}
	return read(lang.NewSource(file, string(data)))
}

func (c course) unknown(wanted string) error {
	var names []string
	for _, file := range c {
		names = append(names, nameOf(file).En, nameOf(file).De)
	}
	return &lang.Error{
		Message: message.New("there is no lesson or file `%s`", "es gibt weder Lektion noch Datei `%s`", wanted),
		Hint: cmp.Or(lang.Suggest(wanted, slices.Compact(names)), message.New("The lessons have the numbers 1 to %d; `learn` alone lists them.",
			"Die Lektionen haben die Nummern 1 bis %d; `lerne` allein zählt sie auf.", len(c))),
	}
}
