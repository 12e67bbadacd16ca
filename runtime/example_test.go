package runtime_test

import (
	"context"
	"fmt"
	"log"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// A program plays a script and tells what happened in its own way.
func Example() {
	const script = `
		rules goetterdaemmerung
		weapon Sword { damage 1d8 }
		combatant Claudius { melee 24, hp 40, weapons Sword }
		combatant Guard { melee 14, hp 15, weapons Sword }
		start rolls Claudius.initiative 15, Guard.initiative 3
		Claudius attack Guard rolls attack 14, defence 6, damage 5`

	var events []runtime.Event
	session, err := runtime.New(runtime.Options{OnEvent: func(event runtime.Event) { events = append(events, event) }})
	if err != nil {
		log.Fatal(err)
	}
	if err := session.PlayScript(context.Background(), lang.NewSource("gate.fight", script)); err != nil {
		log.Fatal(runtime.Explain(err, message.English))
	}
	for _, event := range events {
		switch event.Type {
		case "attack", "wound":
			fmt.Println(session.Narrate(event, message.German).Sentence)
		case "fight_over":
			fmt.Println("winner:", event.Fields["winner"])
		}
	}
	// Output:
	// Claudius greift Guard mit Sword an
	// Guard erleidet 15 Schaden
	// winner: Claudius
}

// A program reads the numbers of an event, with the modifiers that they are made of.
func ExampleEventSum() {
	const script = `
		rules goetterdaemmerung
		weapon Sword { damage 1d8 }
		combatant Claudius { melee 24, hp 40, weapons Sword }
		combatant Guard { melee 14, hp 15, weapons Sword }
		start rolls Claudius.initiative 15, Guard.initiative 3
		Claudius attack Guard rolls attack 14, defence 6, damage 5`

	session, err := runtime.New(runtime.Options{OnEvent: func(event runtime.Event) {
		if event.Type != "attack" {
			return
		}
		for _, part := range event.Fields["bonus"].(runtime.EventSum).Parts {
			fmt.Printf("%s: %+d %s\n", event.Fields["attacker"].(runtime.EventName), part.Amount, part.Label)
		}
	}})
	if err != nil {
		log.Fatal(err)
	}
	if err := session.PlayScript(context.Background(), lang.NewSource("gate.fight", script)); err != nil {
		log.Fatal(runtime.Explain(err, message.English))
	}
	// Output: Claudius: +24 melee
}

// A program asks how often each side wins. The same seed gives the same report.
func ExampleSimulate() {
	const script = `
		rules goetterdaemmerung
		weapon Sword { damage 1d8 }
		combatant Claudius { melee 18, hp 25, weapons Sword }
		combatant Guard { melee 16, hp 25, weapons Sword }
		fight`

	reports, err := runtime.Simulate(context.Background(), lang.NewSource("gate.fight", script),
		runtime.Options{Seed: new(uint64(1))}, runtime.SimOptions{Runs: 200}, runtime.SimCases{})
	if err != nil {
		log.Fatal(runtime.Explain(err, message.English))
	}
	for _, side := range reports[0].Sides {
		fmt.Printf("%s wins %d of %d\n", side.Name, side.Wins, reports[0].Runs)
	}
	// Output:
	// Claudius wins 127 of 200
	// Guard wins 73 of 200
}
