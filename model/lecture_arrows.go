package model

import "boardwalk/model/internal/action"

// arrowKeys serve a clicker that sends arrows. It cannot be told from the keyboard,
// so an arrow is a click only where the scene leaves it nothing better to do.
func (a *app) arrowKeys() []action.Action {
	forward := action.On("right", "", "", a.clickForward)
	back := action.On("left", "", "", a.clickBack)
	switch {
	case a.lecture == nil:
		return nil
	case a.cue.onText || a.lecture.arrows:
		return []action.Action{
			action.On("right down", "", "", a.clickForward),
			action.On("left up", "", "", a.clickBack),
		}
	case a.away():
		return nil
	case a.onSceneSteps():
		return []action.Action{forward, back}
	}
	p := a.player()
	canStepOn := p.Usable() && (p.Open || p.At < p.Last)
	canStepBack := p.Usable() && p.At > p.First
	return action.Without([]action.Action{forward.When(!canStepOn), back.When(!canStepBack)}, a.front.Actions())
}

// onSceneSteps reports whether the scene has steps or questions for the clicker, and the lecturer has kept to them.
func (a *app) onSceneSteps() bool {
	scene := a.scene()
	if a.runningQuiz() != nil {
		return scene.Place.Predict.On
	}
	return scene.To > 0 && a.player().At <= scene.To && a.place().Tree.Node == nil
}
