import { route, showInAddress } from './route.svelte.ts';

/** `present` is for a projector and `embed` for an iframe. Both show only the stage and the explanation. */
export type View = 'desk' | 'present' | 'embed';

class Screen {
  private chosen: View = $derived(
    (['present', 'embed'] as const).find((view) => view === route().options.get('view')) ?? 'desk',
  );

  get view(): View {
    return this.chosen;
  }

  show(view: View): void {
    this.chosen = view;
    showInAddress(location.hash.slice('#/'.length).split('?')[0] ?? '', {
      view: view === 'desk' ? undefined : view,
    });
    // A browser may refuse full screen, and presenting works without it.
    if (view === 'present') document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
  }
}

export const screen = new Screen();
