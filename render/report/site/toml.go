package site

import (
	"bytes"
	"errors"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
	"go.yaml.in/yaml/v3"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/yamlfile"
)

// parseTOML returns TOML in the shape of YAML, so that one reader checks both.
func parseTOML(file, text string) (yamlfile.Field, error) {
	top, err := yamlfile.Parse(file, "")
	if err != nil {
		return top, err
	}
	if strings.Count(text, "[")+strings.Count(text, "{")+strings.Count(text, ".") > limit.TOMLMarks {
		return top, top.Errorf("the front matter has more brackets and dots than the limit of %d", limit.TOMLMarks)
	}
	var table map[string]any
	if err := toml.Unmarshal([]byte(text), &table); err != nil {
		if placed, ok := errors.AsType[*toml.DecodeError](err); ok {
			top.Line, _ = placed.Position()
		}
		return top, top.Errorf("bad TOML: %s", strings.TrimPrefix(err.Error(), "toml: "))
	}
	// Decoding has checked the text. Only the parser's own tree keeps lines, and 1.10 as typed.
	var reader tomlReader
	reader.Reset([]byte(text))
	for section := top.Value; reader.NextExpression(); {
		switch expression := reader.Expression(); expression.Kind {
		case unstable.KeyValue:
			reader.set(section, expression)
		case unstable.Table:
			section = reader.descend(top.Value, expression.Key())
		case unstable.ArrayTable:
			list := reader.descend(top.Value, expression.Key())
			section = &yaml.Node{Kind: yaml.MappingNode, Line: list.Line}
			list.Kind, list.Content = yaml.SequenceNode, append(list.Content, section)
		}
	}
	return top, nil
}

type tomlReader struct {
	unstable.Parser
	keys map[tomlKey]*yaml.Node
	// line is that of the key at offset. Keys come in order, so no line is counted twice.
	line, offset int
}

type tomlKey struct {
	table *yaml.Node
	name  string
}

// descend returns the node that a dotted key names, and makes those that are missing.
func (r *tomlReader) descend(node *yaml.Node, key unstable.Iterator) *yaml.Node {
	if r.keys == nil {
		r.keys, r.line = map[tomlKey]*yaml.Node{}, 1
	}
	for key.Next() {
		if node.Kind == yaml.SequenceNode {
			node = node.Content[len(node.Content)-1]
		}
		if offset := int(key.Node().Raw.Offset); offset > r.offset {
			r.line, r.offset = r.line+bytes.Count(r.Data()[r.offset:offset], []byte("\n")), offset
		}
		at := tomlKey{node, string(key.Node().Data)}
		if r.keys[at] == nil {
			r.keys[at] = &yaml.Node{Kind: yaml.MappingNode, Line: r.line}
			node.Content = append(node.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: at.name, Line: r.line}, r.keys[at])
		}
		node = r.keys[at]
	}
	return node
}

func (r *tomlReader) set(table *yaml.Node, pair *unstable.Node) {
	r.fill(r.descend(table, pair.Key()), pair.Value())
}

func (r *tomlReader) fill(node *yaml.Node, value *unstable.Node) {
	children := value.Children()
	switch value.Kind {
	case unstable.InlineTable:
		for children.Next() {
			r.set(node, children.Node())
		}
	case unstable.Array:
		node.Kind = yaml.SequenceNode
		for children.Next() {
			item := &yaml.Node{Kind: yaml.MappingNode, Line: r.line}
			r.fill(item, children.Node())
			node.Content = append(node.Content, item)
		}
	case unstable.String:
		node.Kind, node.Tag, node.Value = yaml.ScalarNode, "!!str", string(value.Data)
	case unstable.Integer: // 1_000 and 0x10 stay numbers
		n, _ := strconv.ParseInt(string(value.Data), 0, 64) // decoding has checked it
		node.Kind, node.Value = yaml.ScalarNode, strconv.FormatInt(n, 10)
	default:
		node.Kind, node.Value = yaml.ScalarNode, string(value.Data)
	}
}
