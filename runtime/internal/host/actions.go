package host

import (
	lua "github.com/yuin/gopher-lua"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

func (c call) declareAction() {
	s := c.spec(2)
	action := c.action(c.text(1), s)
	action.Free = s.flag("free")
	s.closeLoosely()
	c.checkActionKeys(s)
	c.check(c.Schema.Actions.Add(action))
	c.actionSpecs.RawSetString(action.Name, s.table)
}

func (c call) declareCommand() {
	s := c.spec(2)
	command := c.action(c.text(1), s)
	s.close()
	c.checkFirstWord(&command.Word, c.Schema.Kinds.Spellings())
	c.check(c.Schema.Commands.Add(command))
}

func (c call) declareActionOption() {
	action := need(c.Host, &c.Schema.Actions, c.text(1))
	c.check(action.Options.Add(c.param(c.spec(2))))
}

func (c call) action(name string, s *spec) *schema.Action {
	action := &schema.Action{Word: s.word(name)}
	for _, arg := range s.list("args") {
		action.Args = append(action.Args, c.param(arg))
	}
	for _, option := range s.list("options") {
		c.check(action.Options.Add(c.param(option)))
	}
	action.Allowed = c.defineRule(name+".allowed", setting[*lua.LFunction](s, "allowed"))
	action.Perform = c.defineRule(name+".perform", setting[*lua.LFunction](s, "perform"))
	return action
}

func (c call) param(s *spec) *schema.Param {
	name, ok := s.table.RawGetInt(1).(lua.LString)
	if !ok || name == "name" {
		c.vm.Raise(message.New(
			"an argument starts with its name, which is not \"name\": { \"target\", type = \"combatant\" }",
			"ein Argument beginnt mit seinem Namen, der nicht \"name\" ist: { \"target\", type = \"combatant\" }"))
	}
	param := &schema.Param{Word: s.word(string(name)), Optional: s.flag("optional"), Friendly: s.flag("friendly")}
	s.typed(&param.Type)
	if param.Unowned = s.get("owner") == lua.LFalse; !param.Unowned {
		param.Owner = s.text("owner")
	}
	s.close()
	return param
}
