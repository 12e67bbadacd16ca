package loader

import "github.com/holmgang/holmgang/lang"

// HasParam reports whether the script, or a file that it includes, has a `param` of a folded name.
func (in *Includes) HasParam(key string) (found bool) {
	if in.root == nil {
		return false
	}
	statements, _ := lang.Parse(in.root)
	fresh := in.files.Includes(in.root)
	fresh.WalkPlayed(statements, func(statement *lang.Statement) {
		node, ok := statement.Node.(*lang.Binding)
		found = found || ok && node.Keyword == "param" && node.Name.Key == key
	})
	return found
}
