// Package lan says where the live table listens and under which addresses it is reached, and draws one as a QR code.
// It asks the system for its interfaces, and sends nothing. Start at Site.
package lan

import (
	"cmp"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strings"

	"github.com/skip2/go-qrcode"
)

// Loopback is the address that only this machine reaches.
var Loopback = netip.AddrFrom4([4]byte{127, 0, 0, 1})

// Interface is one of a machine's network interfaces.
type Interface struct {
	Flags     net.Flags
	Addresses []netip.Addr
}

// Interfaces returns this machine's; none if the system does not tell.
func Interfaces() (found []Interface) {
	interfaces, _ := net.Interfaces()
	for _, each := range interfaces {
		next := Interface{Flags: each.Flags}
		addresses, _ := each.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				next.Addresses = append(next.Addresses, prefix.Addr())
			}
		}
		found = append(found, next)
	}
	return found
}

// private are the ranges of local networks. Home routers use the first, and containers often the last.
var private = []netip.Prefix{netip.MustParsePrefix("192.168.0.0/16"), netip.MustParsePrefix("10.0.0.0/8"), netip.MustParsePrefix("172.16.0.0/12")}

// Addresses returns the IPv4 addresses that other devices can reach, first the likeliest for a phone in the same room.
// It leaves out interfaces that are down, and tunnels.
func Addresses(interfaces []Interface) (addresses []netip.Addr) {
	for _, each := range interfaces {
		if each.Flags&net.FlagRunning != 0 && each.Flags&net.FlagPointToPoint == 0 {
			addresses = append(addresses, each.Addresses...)
		}
	}
	rank := func(address netip.Addr) int {
		return cmp.Or(1+slices.IndexFunc(private, func(network netip.Prefix) bool { return network.Contains(address) }), 1+len(private))
	}
	addresses = slices.DeleteFunc(addresses, func(address netip.Addr) bool { return !address.Is4() || !address.IsGlobalUnicast() })
	slices.SortStableFunc(addresses, func(a, b netip.Addr) int { return rank(a) - rank(b) })
	return addresses
}

// Site is where a table is served: on loopback and, if there are any, at some Addresses.
type Site struct {
	Addresses []netip.Addr
	Port      uint16
}

// Listen opens the site's port. If that is 0 it picks a free one, and notes it.
func (s *Site) Listen() (net.Listener, error) {
	listener, err := net.ListenTCP("tcp4", net.TCPAddrFromAddrPort(s.bound()))
	if err != nil {
		return nil, err
	}
	s.Port = netip.MustParseAddrPort(listener.Addr().String()).Port()
	return listener, nil
}

func (s *Site) bound() netip.AddrPort {
	if len(s.Addresses) > 0 {
		return netip.AddrPortFrom(netip.IPv4Unspecified(), s.Port)
	}
	return netip.AddrPortFrom(Loopback, s.Port)
}

// Hosts returns what a request for the site may name as its host.
func (s *Site) Hosts() []string {
	hosts := []string{fmt.Sprintf("localhost:%d", s.Port)}
	for _, address := range append([]netip.Addr{Loopback}, s.Addresses...) {
		hosts = append(hosts, netip.AddrPortFrom(address, s.Port).String())
	}
	return hosts
}

// Local returns the address of a key's page for this machine.
func (s *Site) Local(key string) string { return s.url(Loopback, key) }

// Shared returns the address of a key's page for others, which is Local if the site has no Addresses.
func (s *Site) Shared(key string) string {
	if len(s.Addresses) == 0 {
		return s.Local(key)
	}
	return s.url(s.Addresses[0], key)
}

func (s *Site) url(address netip.Addr, key string) string {
	return fmt.Sprintf("http://%s/%s/", netip.AddrPortFrom(address, s.Port), key)
}

// Code is an address as a QR code.
type Code struct{ code *qrcode.QRCode }

// Encode returns the code of an address. It fails only for one of thousands of characters.
func Encode(address string) (Code, error) {
	code, err := qrcode.New(address, qrcode.Low)
	return Code{code}, err
}

// Lines draws the code with block characters, for light text on a dark ground.
func (c Code) Lines() []string {
	return strings.Split(strings.TrimSuffix(c.code.ToSmallString(false), "\n"), "\n")
}

// SVG draws the code as a picture.
func (c Code) SVG() []byte {
	rows := c.code.Bitmap()
	svg := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %[1]d %[1]d" shape-rendering="crispEdges">`+
		`<rect width="%[1]d" height="%[1]d" fill="#fff"/><path d="`, len(rows))
	for y, row := range rows {
		for x, dark := range row {
			if dark {
				svg = fmt.Appendf(svg, "M%d %dh1v1h-1z", x, y)
			}
		}
	}
	return append(svg, `"/></svg>`...)
}
