import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { svgUrl } from '../../../src-shared/art/svg';
import { say, t } from '../../../src-shared/language/page';
import { whyNoAddress } from '../../../src-shared/menu/advice';
import { qrSvg, wifiQrText } from '../../qr';
import { Empty } from '../parts/empty';
import { CloseScreen, Sheet } from '../parts/sheet';
import { useTv } from '../tv';

export function QrScreen(): JSX.Element {
  const { state, party } = useTv();
  const joinUrl = state.reach?.reach.joinUrl;
  const wifi = state.reach?.wifi;
  const wifiName = state.reach?.wifiName;
  const sameWifi = wifiName
    ? t('On the Wi-Fi “{name}”. No app needed.', { name: wifiName })
    : t('On the same Wi-Fi as this computer. No app needed.');
  const note = party.locked ? t('The party is locked: only its members can come back.') : sameWifi;
  return (
    <Sheet
      title={t('Scan to join')}
      note={joinUrl && note}
      tools={<CloseScreen />}
      layout={wifi ? 'codes two' : 'codes'}
    >
      {joinUrl && wifi && (
        <Code text={wifiQrText(wifi)} label={t('QR code for the Wi-Fi')} step={t('1. Get on the Wi-Fi')}>
          <bdi>{wifi.name}</bdi>
        </Code>
      )}
      {joinUrl ? (
        <Code text={joinUrl} label={t('QR code to join')} step={wifi ? t('2. Join the party') : null}>
          <bdi>{joinUrl}</bdi>
        </Code>
      ) : (
        <Empty>{say(whyNoAddress(state.reach?.reach))}</Empty>
      )}
    </Sheet>
  );
}

interface CodeProps {
  text: string;
  label: string;
  step: string | null;
  children: ComponentChildren;
}

function Code({ text, label, step, children }: CodeProps): JSX.Element {
  const url = useMemo(() => svgUrl(qrSvg(text)), [text]);
  return (
    <figure>
      {step && <h3>{step}</h3>}
      <img src={url} alt={label} />
      <figcaption>{children}</figcaption>
    </figure>
  );
}
