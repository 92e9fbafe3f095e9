package drawer

import (
	"encoding/json"
	"fmt"
	"reflect"
	"time"
)

const (
	worthKeeping = time.Millisecond
	// A quick call may have shared another's result, and be slow alone, so a page's first few are kept too.
	mostQuick     = 20
	largestAnswer = 1 << 20
)

// Remember wraps a template function that returns a result and an error, so
// that a later run need not repeat a slow call. A result is kept only if it
// comes from the arguments alone, which it does unless the call added to *effects.
func Remember[F any](d *Drawer, name string, function F, effects *int) F {
	f := reflect.ValueOf(function)
	call, kind := f.Call, f.Type()
	if kind.NumOut() != 2 {
		return function
	} else if kind.IsVariadic() {
		call = f.CallSlice
	}
	recall := func(answer []byte) (reflect.Value, bool) {
		result := reflect.New(kind.Out(0))
		return result.Elem(), json.Unmarshal(answer, result.Interface()) == nil
	}
	kept := 0
	return reflect.MakeFunc(kind, func(args []reflect.Value) []reflect.Value {
		question := []byte(name)
		for _, arg := range args {
			question = fmt.Appendf(question, " %#v", arg)
		}
		if facts, known := d.memo.get(sumOf(question)); known {
			if result, ok := recall(facts.Answer); ok {
				return []reflect.Value{result, reflect.Zero(kind.Out(1))}
			}
		}
		start, before := time.Now(), *effects
		out := call(args)
		if out[1].IsNil() && *effects == before && (kept < mostQuick || time.Since(start) >= worthKeeping) {
			kept++
			answer, _ := json.Marshal(out[0].Interface()) // a failure shows in the comparison
			if back, ok := recall(answer); ok && len(answer) <= largestAnswer && reflect.DeepEqual(back.Interface(), out[0].Interface()) {
				d.memo.put(sumOf(question), Facts{Answer: answer})
			}
		}
		return out
	}).Interface().(F)
}
