import { signal } from '@preact/signals-core';

export type ThemeName = 'light' | 'dark';

const systemTheme = signal<ThemeName>('light');

/** Undefined until the user chooses. */
export const chosenTheme = signal<ThemeName | undefined>(undefined);
export const themeName = (): ThemeName => chosenTheme.value ?? systemTheme.value;

export function watchSystemTheme(): void {
  const prefersDark = matchMedia('(prefers-color-scheme: dark)');
  const update = (): void => {
    systemTheme.value = prefersDark.matches ? 'dark' : 'light';
  };
  update();
  prefersDark.addEventListener('change', update);
}
