import { lazy, type ComponentType } from 'react';

type Load<Props> = (() => Promise<ComponentType<Props>>) & { Bundled?: ComponentType<Props> };

/** For a component that is imported outright. Drawn lazily, even one that is at hand may wait half a second. */
export function bundled<Props>(Bundled: ComponentType<Props>): Load<Props> {
  return Object.assign(() => Promise.resolve(Bundled), { Bundled });
}

export function lazyComponent<Props>(load: Load<Props>): ComponentType<Props> {
  return load.Bundled ?? (lazy(async () => ({ default: await load() })) as unknown as ComponentType<Props>);
}
