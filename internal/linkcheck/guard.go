package linkcheck

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"slices"
	"time"
)

var errPrivate = errors.New("not a public address")

// guard makes connections to public addresses only, so that a link in somebody's schema cannot
// reach into the network that runs the check. Redirects pass through it like any other request.
type guard struct {
	lookUp func(ctx context.Context, network, host string) ([]netip.Addr, error)
	dial   func(ctx context.Context, network, address string) (net.Conn, error)
}

// connectTimeout leaves time for a host's next address when one is dead.
const connectTimeout = 5 * time.Second

// DialContext dials the very addresses that it has vetted, so a second DNS answer has no say.
func (g guard) DialContext(ctx context.Context, network, address string) (conn net.Conn, err error) {
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		return nil, err
	}
	ips, err := g.lookUp(ctx, "ip", host)
	if err != nil {
		return nil, err
	}
	if len(ips) == 0 || slices.ContainsFunc(ips, isPrivate) {
		return nil, errPrivate
	}
	var first error
	for _, ip := range ips {
		attempt, cancel := context.WithTimeout(ctx, connectTimeout)
		conn, err = g.dial(attempt, network, net.JoinHostPort(ip.Unmap().String(), port))
		cancel()
		if err == nil {
			return conn, nil
		}
		if first == nil {
			first = err // Later addresses are often of a family that this machine cannot reach.
		}
	}
	return nil, first
}

var (
	nat64    = netip.MustParsePrefix("64:ff9b::/96")
	globalV6 = netip.MustParsePrefix("2000::/3")
	// unrouted lists what net/netip calls global although it is not, or may carry what is not.
	unrouted = []netip.Prefix{
		netip.MustParsePrefix("0.0.0.0/8"),
		netip.MustParsePrefix("100.64.0.0/10"), // carrier-grade NAT, and many VPNs
		netip.MustParsePrefix("192.0.0.0/24"),
		netip.MustParsePrefix("198.18.0.0/15"),
		netip.MustParsePrefix("240.0.0.0/4"),
		netip.MustParsePrefix("2001::/32"), // Teredo
		netip.MustParsePrefix("2002::/16"), // 6to4
	}
)

func isPrivate(ip netip.Addr) bool {
	ip = ip.Unmap()
	if nat64.Contains(ip) {
		ip = netip.AddrFrom4([4]byte(ip.AsSlice()[12:]))
	}
	return !ip.IsGlobalUnicast() || ip.IsPrivate() || ip.Is6() && !globalV6.Contains(ip) ||
		slices.ContainsFunc(unrouted, func(p netip.Prefix) bool { return p.Contains(ip) })
}
