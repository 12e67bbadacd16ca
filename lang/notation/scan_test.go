package notation_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/lang/notation"
)

var readable = []struct{ text, canonical, rest string }{
	{"3d6", "3d6", ""},
	{"W20+4", "1d20", "+4"},
	{"007D08", "7d8", ""},
	{"2w%", "2d100", ""},
	{"4Df", "4dF", ""},
	{"0d4", "0d4", ""},
	{"10000d1000000", "10000d1000000", ""},
	{"5d8K2", "5d8kh2", ""},
	{"5d8kl", "5d8kl1", ""},
	{"5d8d2dh", "5d8dl2dh1", ""},
	{"2d8!k3", "2d8!kh3", ""},
	{"3d8rr1", "3d8r", ""},
	{"3d8r=2ro<=3", "3d8r2ro<=3", ""},
	{"3d8ro<9", "3d8ro<9", ""},
	{"3d8r1r2", "3d8r1r2", ""},
	{"3d8r-1", "3d8r", "-1"},
	{"4d8r<3d1", "4d8r<3dl1", ""},
	{"3d8e", "3d8!", ""},
	{"3d8ee", "3d8!8!", ""},
	{"3d8e=3", "3d8!3", ""},
	{"5d4!o", "5d4!o", ""},
	{"5W4!O>=3", "5d4!o>=3", ""},
	{"2d4!o=3kh4", "2d4!o3kh4", ""},
	{"2d4!o>0", "2d4!o>0", ""},
	{"2d4!or", "2d4!o4r", ""},
	{"2d4>=3!o", "2d4!o4>=3", ""},
	{"2d4!o!=3", "2d4!o", "!=3"},
	{"d8!!>6", "1d8!!>6", ""},
	{"3dFe=−1", "3dFe=-1", ""},
	{"3d8MI2ma7", "3d8min2max7", ""},
	{"3dFmax-1", "3dFmax-1", ""},
	{"5d12>9f1", "5d12>9f1", ""},
	{"5d12=12", "5d12=12", ""},
	{"5d12>=9!", "5d12!12>=9", ""},
	{"5d12>=9kh3f<3", "5d12kh3>=9f<3", ""},
	{"2d4>=9!!", "2d4!!4>=9", ""},
	{"5d12>9>2", "5d12>9", ">2"},
	{"2d8x3", "2d8", "x3"},
	{"2d8ft", "2d8", "ft"},
	{"2d8!=3", "2d8", "!=3"},
	{"2d8!!=3", "2d8!", "!=3"},
	{"2d8!==3", "2d8!", "==3"},
	{"2d8==3", "2d8", "==3"},
	{"2d8 >3", "2d8", " >3"},
	{"2d8>3.5", "2d8", ">3.5"},
	{"1d20>10", "1d20", ">10"},
	{"2d8>1d6", "2d8", ">1d6"},
	{"2d8!>1W6", "2d8!", ">1W6"},
	{"2d8>d6", "2d8", ">d6"},
}

func TestScanReadsTheLongestTerm(t *testing.T) {
	for _, c := range readable {
		term, length, err := notation.Scan(c.text)
		if err != nil || term.String() != c.canonical || c.text[length:] != c.rest {
			t.Errorf("%s: got %s, rest %q, %v; want %s, rest %q", c.text, term, c.text[length:], err, c.canonical, c.rest)
		}
	}
}

func TestScanFindsNoDice(t *testing.T) {
	for _, text := range []string{"", "d", "12", "3d", "3d-4", "dodge", "Wolf", " d6", "-d6"} {
		if _, length, err := notation.Scan(text); length != 0 || err != nil {
			t.Errorf("%q: got length %d, %v", text, length, err)
		}
	}
}

func TestScanRefusesDiceThatCannotBeThrown(t *testing.T) {
	for text, want := range map[string]string{
		"3d0":                            "at least one side",
		"d1000001":                       "1,000,000 sides",
		"10001d4":                        "10,000 dice",
		"18446744073709551617d4":         "10,000 dice",
		"d4min99999999999":               "1,000,000,000",
		"d4" + strings.Repeat("ro", 101): "100 modifiers",
		"3d4d":                           "needs a number",
		"3d4min":                         "needs a number",
		"d1e":                            "never end",
		"3d4r<5":                         "never end",
		"3d4!!>=1":                       "never end",
		"3d4k4":                          "cannot keep 4 of 3",
		"3d4!ok7":                        "cannot keep 7 of 6",
		"3d4!!k4":                        "cannot keep 4 of 3",
		"3d4k2dh3":                       "cannot drop 3 of 2",
		"3d4r5":                          "can show 5",
		"3d4f1":                          "no successes",
		"3d4>2f<1":                       "can show <1",
		"3d4>=9":                         "3d4 >= 9",
		"3d4max2=3":                      "3d4max2 == 3",
	} {
		_, length, err := notation.Scan(text)
		var said message.Text
		if !errors.As(err, &said) || !strings.Contains(said.En, want) || strings.Contains(said.De, "%!") || length != len(text) {
			t.Errorf("%s: got length %d, %#v; want %q", text, length, err, want)
		}
	}
}

func FuzzScan(f *testing.F) {
	for _, c := range readable {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		term, length, err := notation.Scan(text)
		if length > len(text) || length == 0 && err != nil {
			t.Fatalf("got length %d, %v", length, err)
		}
		if length == 0 || err != nil {
			return
		}
		again, length, err := notation.Scan(term.String())
		if err != nil || length != len(term.String()) || !reflect.DeepEqual(again, term) {
			t.Fatalf("%s reads back as %s, %v", term, again, err)
		}
	})
}
