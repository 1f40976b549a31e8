import { useEffect, useState } from 'preact/hooks';
import type { Settings } from '../../src-shared/party';
import type { SoundSystem } from '../sound/system';

/** Follows the party's levels. Returns whether the browser wants a click or a key before it will play. */
export function useSound(sounds: SoundSystem, { effectsVolume, musicVolume, muted }: Settings): boolean {
  const [blocked, setBlocked] = useState(false);

  useEffect(
    () => sounds.configure({ effectsVolume, musicVolume, muted }),
    [sounds, effectsVolume, musicVolume, muted],
  );

  useEffect(() => {
    sounds.onBlockedChange(setBlocked);
    const unlock = (): void => void sounds.unlock();
    const gestures = ['click', 'keydown'];
    for (const gesture of gestures) window.addEventListener(gesture, unlock, true);
    return () => {
      for (const gesture of gestures) window.removeEventListener(gesture, unlock, true);
    };
  }, [sounds]);

  return blocked && !muted && effectsVolume + musicVolume > 0;
}
