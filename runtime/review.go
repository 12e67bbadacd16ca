package runtime

import (
	"context"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/review"
)

// ReviewedFight has the Turns of one fight, and the account of its Sides, which an interrupted review lacks.
type ReviewedFight = review.Fight

// ReviewedTurn is the turn of an Actor of a Side at a Time. Step is how often OnPlayed had been called before it, since
// [Session.Review] began. Before has each side's chance as it waited, and After as the next of the fight's Turns did, or at the end.
//
// A Typed turn has its Line, and the Better one, which is the same if there is none, with a Reason that may be zero.
// Lost is the chance between the two, Error the 95% margin of that, and Mark the verdict.
type ReviewedTurn = review.Turn

// ReviewedSide is how the chance of the side of a Name went from Start to End: by its own Play and that of the Others,
// each beside their tactics, and by Luck.
type ReviewedSide = review.Side

// ReviewMark is the verdict on a turn. Its method Text names it.
type ReviewMark = review.Mark

// The marks of a turn that has surely lost 5, 10 or 15 points of winning chance, and of any other.
const (
	ReviewSound      = review.Sound
	ReviewInaccuracy = review.Inaccuracy
	ReviewMistake    = review.Mistake
	ReviewBlunder    = review.Blunder
)

// ReviewOptions have Workers and OnProgress as [AdviceOptions] do. With Curve, the turns that tactics played are listed too.
type ReviewOptions = review.Options

// Review calls play, which plays statements in this session, and then judges the turns that were typed in them.
// The session must not be Quiet. If the context ends during the judging, its error comes with the turns so far.
func (s *Session) Review(ctx context.Context, play func() error, options ReviewOptions) ([]ReviewedFight, error) {
	log := review.Follow(s.interp)
	err := play()
	log.Stop()
	if err != nil {
		return nil, err
	}
	fights, err := log.Review(ctx, s.adviser, options)
	return fights, diag.Locate(err, lang.Span{})
}
