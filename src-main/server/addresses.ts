/** Which of this computer's addresses a phone in the same room is likeliest to reach. */
import type { NetworkInterfaceInfo } from 'node:os';
import type { Address, Reach } from '../../src-shared/party';

type Binding = Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal' | 'mac'>;
/** As `os.networkInterfaces()` gives them. */
export type Adapters = Record<string, Binding[] | undefined>;

const VIRTUAL_PREFIX =
  /^(docker|br-|veth(?!ernet)|virbr|vnic|lx[cd]br|podman|cni|[ui]?tun|tap|wg|zt|ppp|ipsec|feth|bridge\d{3}|vmenet)/i;
const VIRTUAL_WORD =
  /vpn|virtualbox|vbox|vmware|vmnet|wsl|docker|default switch|\(nat\)|tailscale|zerotier|wireguard|hamachi|nordlynx|mullvad|warp|anyconnect|loopback/i;
/** The host side of VirtualBox and VMware, and TAP and Cisco VPNs, which Windows names "Ethernet 2". */
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0|00:ff:|00:05:9a)/i;
const NO_MAC = '00:00:00:00:00:00';
/** What an adapter gives itself when no network answers. */
const LINK_LOCAL = /^169\.254\./;
/** What a computer on an IPv6-only network gives itself to translate IPv4 (RFC 7335). No one else can reach it. */
const TRANSLATOR = /^192\.0\.0\.[0-7]$/;
const GLOBAL_IPV6 = /^[23][0-9a-f]{3}:/i;

/** Each list is best first. Home routers mostly use the first range, and containers the last. */
const PRIVATE_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];
const PHYSICAL_NAMES = [/^(wl|wi-?fi|wireless|en0$)/i, /^(en|eth)/i];

function rankIn(patterns: RegExp[], text: string): number {
  const index = patterns.findIndex((pattern) => pattern.test(text));
  return index === -1 ? patterns.length : index;
}

const isLikely = (adapter: string, { address, mac }: Binding): boolean =>
  !(
    VIRTUAL_PREFIX.test(adapter) ||
    VIRTUAL_WORD.test(adapter) ||
    VIRTUAL_MAC.test(mac) ||
    LINK_LOCAL.test(address)
  );

/** Lower is better. Each digit outweighs all of those after it. */
function rankOf(adapter: string, binding: Binding): number {
  const range = rankIn(PRIVATE_RANGES, binding.address);
  const digits = [
    !isLikely(adapter, binding),
    binding.mac === NO_MAC,
    range === PRIVATE_RANGES.length,
    rankIn(PHYSICAL_NAMES, adapter),
    range,
  ];
  return Number(digits.map(Number).join(''));
}

const outwardBindings = (adapters: Adapters): { adapter: string; binding: Binding }[] =>
  Object.entries(adapters)
    .flatMap(([adapter, bindings = []]) => bindings.map((binding) => ({ adapter, binding })))
    .filter(({ binding }) => !binding.internal);

/** IPv4 only: an IPv6 address cannot be typed from a TV, and a link-local one needs a zone. */
export function rankAddresses(adapters: Adapters): Address[] {
  return outwardBindings(adapters)
    .filter(({ binding }) => binding.family === 'IPv4' && !TRANSLATOR.test(binding.address))
    .sort((a, b) => rankOf(a.adapter, a.binding) - rankOf(b.adapter, b.binding))
    .map(({ adapter, binding }) => ({
      address: binding.address,
      adapter,
      likely: isLikely(adapter, binding),
    }));
}

/** The host's pick, or its adapter's new address, or the best. Virtual adapters alone are no network. */
export function chooseAddress(addresses: Address[], picked: Omit<Address, 'likely'> | null): string | null {
  const chosen =
    addresses.find(({ address }) => address === picked?.address) ??
    addresses.find(({ adapter, address }) => adapter === picked?.adapter && !LINK_LOCAL.test(address)) ??
    addresses.find(({ likely }) => likely);
  return chosen?.address ?? null;
}

/** For a computer that has no address to offer, and yet is not simply off the network. */
export function whyNoAddress(adapters: Adapters): Reach['noAddress'] {
  const isOnIpv6 = outwardBindings(adapters).some(
    ({ adapter, binding }) =>
      TRANSLATOR.test(binding.address) || (GLOBAL_IPV6.test(binding.address) && isLikely(adapter, binding)),
  );
  if (isOnIpv6) return 'ipv6-only';
  return rankAddresses(adapters).some(({ address }) => !LINK_LOCAL.test(address))
    ? 'virtual-only'
    : undefined;
}
