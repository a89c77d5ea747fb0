package rules

import "errors"

// Calc is a calculation from a form to a report.
type Calc struct {
	Action  string // its name on the command line
	Summary string
	Fields  []*Field
	Run     func(*Env, Values) (Report, error)
}

// Validate adds to a calculation's err the errors of any fields that it did not read.
func (e *Env) Validate(record Record, fields []*Field, err error) error {
	r := e.Read(record, fields...)
	r.Validate(fields)
	var found FieldErrors
	if !errors.As(err, &found) && len(r.errs) == 0 {
		return err
	}
	for _, fieldError := range found {
		if r.errs.MessageFor(fieldError.Key) == "" {
			r.errs = append(r.errs, fieldError)
		}
	}
	return r.Err()
}
