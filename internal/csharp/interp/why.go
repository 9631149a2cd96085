package interp

import "github.com/unity2data/unity2data/internal/base/value"

// The codes that exports give to what only running C# meets. Their subject is the member at fault.
const (
	NoSourceCode     value.Code = "no-source"
	NotStartedCode   value.Code = "not-started"
	SetElsewhereCode value.Code = "set-elsewhere"
	ThrownCode       value.Code = "exception"
	OrderCode        value.Code = "script-order"
	NotReachedCode   value.Code = "not-reached"
	DisagreeCode     value.Code = "paths-disagree"
	UnsupportedCode  value.Code = "unsupported-code"
	ArgumentCode     value.Code = "omitted-argument"
)

// Why returns u as the cause of an unknown outside the interpreter.
func (u *Unknown) Why() value.Why {
	if u.Code == Stored {
		why := u.Data.Why()
		why.Text = u.Text()
		return why
	}
	codes := [Stored]value.Code{
		Outside: value.RunTime, NoSource: NoSourceCode, NotStarted: NotStartedCode, SetElsewhere: SetElsewhereCode, Thrown: ThrownCode,
		Limit: value.LimitExceeded, Order: OrderCode, NotReached: NotReachedCode, Disagree: DisagreeCode, Unsupported: UnsupportedCode,
		Argument: ArgumentCode, Undecided: value.Conditional,
	}
	return value.Why{Code: codes[u.Code], Subject: u.Subject, Text: u.Text()}
}
