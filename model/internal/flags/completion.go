package flags

import (
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// OfferChoices lets a shell complete the choices of every flag of a command and of those below it.
// Cobra keeps such a flag, and all that it refers to, for good. So call this only when a shell asks.
func OfferChoices(command *cobra.Command) {
	command.LocalFlags().VisitAll(func(defined *pflag.Flag) {
		if f, ok := defined.Value.(Flag); ok && f.Choices != nil {
			complete := cobra.FixedCompletions(f.Choices, cobra.ShellCompDirectiveNoFileComp)
			_ = command.RegisterFlagCompletionFunc(f.Name, complete) // fails only for a flag that is missing or doubled
		}
	})
	for _, below := range command.Commands() {
		OfferChoices(below)
	}
}
