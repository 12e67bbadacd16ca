package reference

import (
	"strings"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

// library adds what scripts may name without declaring it.
func (c *topicList) library() {
	for _, kind := range c.Kinds.All {
		for _, item := range kind.Library.All {
			c.word(&item.Word, message.New("%s from the library", "%s aus der Bibliothek", kind.Typed()), nil)
			topic := &c.topics[len(c.topics)-1]
			topic.stocked = true
			topic.English, topic.German = append(joined(topic.English), item.Variants...), joined(topic.German)
		}
	}
}

// joined writes names of several words as help is asked for them.
func joined(names []string) []string {
	words := make([]string, len(names))
	for i, name := range names {
		words[i] = strings.ReplaceAll(name, " ", "_")
	}
	return words
}

// stocked lists a kind's library in one paragraph, or nothing.
func stocked(kind *schema.Kind) message.Text {
	if len(kind.Library.All) == 0 {
		return message.Text{}
	}
	return message.New("These need no declaration: %s.", "Diese brauchen keine Deklaration: %s.", schema.JoinTyped(kind.Library.Words(), ", "))
}
