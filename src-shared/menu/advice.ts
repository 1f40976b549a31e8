/** What to try when phones cannot get through, likeliest first. */
import { type Message, msg } from '../language/message';
import type { Reach } from '../party';
import { present, type Tip } from './page';

export interface Advice {
  symptom: Message;
  /** What the host has seen. */
  finding: Message;
  tips: Tip[];
}

const FIREWALLS: Record<Reach['platform'], Tip> = {
  windows: {
    lead: msg('Windows Firewall.'),
    text: msg(
      'Run wf.msc, delete the red inbound rules of Skrull, Electron or Node, then restart and allow it.',
    ),
  },
  macos: {
    lead: msg('macOS.'),
    text: msg('In System Settings, allow Skrull or your terminal under Local Network, and under Firewall.'),
  },
  linux: { lead: msg('Firewall.'), text: msg('Let in TCP on the port in the address, in ufw or firewalld.') },
};

export function adviceFor({ trouble, platform, addresses }: Reach): Advice {
  if (trouble === 'no-socket') {
    return {
      symptom: msg('The page opens, then hangs'),
      finding: msg('A phone loaded the page, but its connection failed.'),
      tips: [
        {
          lead: msg('Use the phone’s own browser.'),
          text: msg('Open the address in Safari or Chrome, not in a scanner app.'),
        },
        { lead: msg('Check the phone.'), text: msg('Turn off any VPN, proxy, Private Relay or data saver.') },
        { lead: msg('Check this computer.'), text: msg('An antivirus web shield may be in the way.') },
      ],
    };
  }
  return {
    symptom: msg('The page never opens'),
    finding: msg('No phone has reached this computer yet.'),
    tips: present(
      {
        lead: msg('Same Wi-Fi?'),
        text: msg('Put the phone on this computer’s network, with mobile data off.'),
      },
      FIREWALLS[platform],
      { lead: msg('Guest or hotel Wi-Fi?'), text: msg('It keeps devices apart. Use a phone’s hotspot.') },
      addresses.length > 1 && {
        lead: msg('Another address.'),
        text: msg('Pick a different one in the menu.'),
      },
    ),
  };
}

/** Why there is no QR code to show. */
export function whyNoAddress(reach: Reach | undefined): Message {
  switch (reach?.noAddress) {
    case 'ipv6-only':
      return msg(
        'This hotspot gives the computer no address that phones can reach. Turn on Maximise Compatibility, or use another network.',
      );
    case 'virtual-only':
      return msg(
        'This computer has only virtual networks, which phones cannot reach. Join the Wi-Fi, or a phone’s hotspot.',
      );
    default:
      return msg('This computer is on no network. Join the Wi-Fi, or a phone’s hotspot.');
  }
}
