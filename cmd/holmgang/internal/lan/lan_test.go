package lan

import (
	"encoding/xml"
	"fmt"
	"net"
	"net/netip"
	"strings"
	"testing"
	"unicode/utf8"
)

func with(flags net.Flags, addresses ...string) Interface {
	made := Interface{Flags: flags}
	for _, address := range addresses {
		made.Addresses = append(made.Addresses, netip.MustParseAddr(address))
	}
	return made
}

func TestAddressesPutTheHomeNetworkFirst(t *testing.T) {
	const up = net.FlagUp | net.FlagRunning
	got := Addresses([]Interface{
		with(up|net.FlagLoopback, "127.0.0.1", "::1"),
		with(up, "203.0.113.5"),
		with(up, "172.17.0.1"),
		with(net.FlagUp, "192.168.9.9"),
		with(up|net.FlagPointToPoint, "10.8.0.2"),
		with(up, "169.254.3.4", "2001:db8::1", "10.0.0.7", "192.168.1.20"),
	})
	if fmt.Sprint(got) != "[192.168.1.20 10.0.0.7 172.17.0.1 203.0.113.5]" {
		t.Errorf("got %v", got)
	}
}

func TestASiteWithoutAddressesListensOnLoopback(t *testing.T) {
	site := &Site{}
	listener, err := site.Listen()
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = listener.Close() }()
	host := fmt.Sprint("127.0.0.1:", site.Port)
	if listener.Addr().String() != host || site.Shared("KEY") != "http://"+host+"/KEY/" || len(site.Hosts()) != 2 {
		t.Errorf("it listens at %s, as %s and for %v", listener.Addr(), site.Shared("KEY"), site.Hosts())
	}
}

func TestASiteWithAddressesIsSharedAtTheFirst(t *testing.T) {
	site := &Site{Addresses: with(0, "192.168.1.20", "10.0.0.7").Addresses, Port: 7000}
	got := fmt.Sprintln(site.bound(), site.Local("A"), site.Shared("B"), site.Hosts())
	if got != "0.0.0.0:7000 http://127.0.0.1:7000/A/ http://192.168.1.20:7000/B/ [localhost:7000 127.0.0.1:7000 192.168.1.20:7000 10.0.0.7:7000]\n" {
		t.Errorf("got %s", got)
	}
}

func TestBothDrawingsShowTheCode(t *testing.T) {
	code, err := Encode("http://192.168.178.100:65535/" + strings.Repeat("K", 26) + "/")
	if err != nil {
		t.Fatal(err)
	}
	var picture struct {
		Path struct {
			D string `xml:"d,attr"`
		} `xml:"path"`
	}
	if err := xml.Unmarshal(code.SVG(), &picture); err != nil {
		t.Fatal(err)
	}
	lines := code.Lines()
	if width := utf8.RuneCountInString(lines[0]); width > 80 {
		t.Errorf("it is %d columns wide", width)
	}
	for y, row := range code.code.Bitmap() {
		for x, dark := range row {
			light := strings.ContainsRune([]string{"█▀", "█▄"}[y%2], []rune(lines[y/2])[x])
			if light == dark || strings.Contains(picture.Path.D, fmt.Sprintf("M%d %dh", x, y)) != dark {
				t.Fatalf("module %d, %d is wrong", x, y)
			}
		}
	}
}
