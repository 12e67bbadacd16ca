package files

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
)

// Output is a file that a command is about to write.
type Output struct {
	// By is the flag or the word that asks for it.
	By   message.Text
	Path string
	// Report says that it is a page or a table, which never takes the place of any script or Lua file.
	Report bool
}

// Guard fails if an output could not be written, or would replace one of the inputs, another output, or the file
// behind a standard stream. Files are told apart by what they are, not by their names. It changes none of them.
func Guard(inputs []string, outputs ...Output) error {
	targets := make([]string, len(outputs))
	for i, output := range outputs {
		target, err := output.target()
		if err != nil {
			return err
		}
		if target == "" {
			continue
		}
		if err := output.checkReplaceable(inputs, target); err != nil {
			return err
		}
		if other := slices.IndexFunc(targets, func(earlier string) bool { return sameTarget(earlier, target) }); other >= 0 {
			return message.New("%s and %s need a file each", "%s und %s brauchen je eine eigene Datei", outputs[other].By, output.By)
		}
		targets[i] = target
	}
	return nil
}

// target returns the file that the output replaces or creates, or "" for a stream or a device, where nothing is lost.
func (o Output) target() (string, error) {
	info, err := os.Stat(o.Path)
	switch {
	case o.Path == "":
		return "", message.New("the name of the file to write is empty", "der Name der Datei, die geschrieben werden soll, ist leer")
	case err == nil && info.IsDir():
		return "", failure(o.Path, message.New("it is a folder", "es ist ein Ordner"))
	case streams[o.Path] != nil, err == nil && !info.Mode().IsRegular():
		return "", nil
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		return "", failure(o.Path, err)
	}
	target, err := resolve(o.Path)
	if err != nil {
		return "", failure(o.Path, err)
	}
	probe, err := createBeside(target, 0o600)
	if err == nil {
		err = errors.Join(probe.Close(), os.Remove(probe.Name()))
	}
	return target, failure(o.Path, err)
}

// checkReplaceable fails if the target is a file that must stay.
func (o Output) checkReplaceable(inputs []string, target string) error {
	if i := slices.IndexFunc(inputs, func(input string) bool { return Same(input, target) }); i >= 0 {
		return message.New("%s would write over %s, which the fight is read from; choose another name",
			"%s würde %s überschreiben, woraus der Kampf gelesen wird; wähle einen anderen Namen", o.By, inputs[i])
	}
	switch {
	case isBehind(os.Stdin, target):
		return message.New("%s would write over %s, which is the standard input; choose another name",
			"%s würde %s überschreiben, also die Standardeingabe; wähle einen anderen Namen", o.By, o.Path)
	case isBehind(os.Stdout, target), isBehind(os.Stderr, target):
		return message.New("%s and the redirected output need a file each", "%s und die umgeleitete Ausgabe brauchen je eine eigene Datei", o.By)
	case o.Report && Exists(target) && (isSource(o.Path) || isSource(target)):
		return message.New("%s would write over the script or mod %s; choose another name",
			"%s würde das Skript oder den Mod %s überschreiben; wähle einen anderen Namen", o.By, o.Path)
	}
	return nil
}

// Same reports whether two paths lead to one existing file.
func Same(a, b string) bool {
	info, err := os.Stat(a)
	return err == nil && leadsTo(b, info)
}

func isBehind(stream *os.File, path string) bool {
	info, err := stream.Stat()
	return err == nil && leadsTo(path, info)
}

func leadsTo(path string, file fs.FileInfo) bool {
	info, err := os.Stat(path)
	return err == nil && os.SameFile(info, file)
}

// sameTarget is Same for resolved paths, whose files may be yet to come.
func sameTarget(a, b string) bool {
	first, second := filepath.Base(a), filepath.Base(b)
	caseless := runtime.GOOS == "windows" || runtime.GOOS == "darwin"
	return Same(a, b) || (first == second || caseless && strings.EqualFold(first, second)) && Same(filepath.Dir(a), filepath.Dir(b))
}

func isSource(path string) bool {
	return slices.Contains([]string{".fight", ".lua"}, strings.ToLower(filepath.Ext(path)))
}
