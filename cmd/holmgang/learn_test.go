//go:build unix

package main

import "testing"

func TestLearnAtATerminal(t *testing.T) {
	p := sitDown(t, gateFolder(t), "gate.fight")
	p.await(firstPrompt)
	p.press("learn\r", "feint", "Which one?")
	p.press("99\r", "The numbers go from 1 to", "Which one?")
	p.press("ticks\r", "step 1 of", "Your answer > ")
	p.press(ctrlC, "Your answer > ")
	p.press("2\r", "Right.", firstPrompt)
	p.press("Claudius atta\t", "attack ")
	p.press("Guard\r", "Right.", "Your answer > ")
	for _, prompt := range []string{"Mira> ", "Guard> ", "Claudius> "} {
		p.press("skip\r", prompt)
	}
	p.press("skip\r", "You have finished", "Go on?")
	p.press("\r", "Attack and defence, step 1", "Your answer > ")
	p.press("quit\r", "You have left", firstPrompt)
	p.press("say \"hp {Gardist.hp}\"\r", "hp 30", firstPrompt)
	p.leave()
}
