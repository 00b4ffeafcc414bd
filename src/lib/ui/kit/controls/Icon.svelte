<script lang="ts" module>
  const PATHS = {
    back: 'M15 5l-7 7 7 7',
    up: 'M12 19V5M6 11l6-6 6 6',
    close: 'M6 6l12 12M18 6L6 18',
    menu: 'M4 7h16M4 12h16M4 17h16',
    sheet: 'M5 3h14v18H5zM5 9h14M5 15h14M12 3v18',
    scales: 'M12 4v16M7 20h10M5 7h14M5 7l-3 7q3 3 6 0zM19 7l-3 7q3 3 6 0z',
    undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3',
    plus: 'M12 5v14M5 12h14',
    edit: 'M4 20l1-5L16 4l4 4L9 19z',
    star: 'M12 3l2.7 6 6.3.6-4.8 4.4 1.5 6.5-5.7-3.4-5.7 3.4 1.5-6.5L3 9.6 9.3 9z',
    trophy: 'M7 4h10v6a5 5 0 01-10 0zM7 6H3q0 5 4 5M17 6h4q0 5-4 5M12 15v5M8 20h8',
    crown: 'M4 18L3 7l5.5 4L12 5l3.5 6L21 7l-1 11z',
    picture: 'M4 5h16v14H4zM4 16l5-5 4 4 3-2 4 4M15.5 9h0',
    camera: 'M3 8h4l2-3h6l2 3h4v11H3zM9 13a3 3 0 106 0 3 3 0 10-6 0',
    swap: 'M4 11a8 8 0 0115-3M20 4v4h-4M20 13a8 8 0 01-15 3M4 20v-4h4',
    torch: 'M7 3h10v4l-2 4v10H9V11L7 7zM7 7h10M12 14v1',
    globe: 'M3 12a9 9 0 1018 0 9 9 0 10-18 0h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18',
    check: 'M5 13l4 4L19 7',
    die: 'M7 4h10q3 0 3 3v10q0 3-3 3H7q-3 0-3-3V7q0-3 3-3M8.5 8.5h0M12 12h0M15.5 15.5h0',
    clock: 'M3 12a9 9 0 1018 0 9 9 0 10-18 0M12 7v5l3 2',
    phone: 'M8 3h8q2 0 2 2v14q0 2-2 2H8q-2 0-2-2V5q0-2 2-2M11 18h2',
    sliders: 'M4 7h16M4 17h16M9 4v6M15 14v6',
    bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  };
</script>

<script lang="ts">
  const { name }: { name: keyof typeof PATHS } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true" class={{ filled: name === 'star' || name === 'crown' }}>
  <path d={PATHS[name]} />
</svg>

<style>
  svg {
    flex: none;
    width: 1.3em;
    height: 1.3em;
    fill: none;
    stroke: currentcolor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
    vertical-align: -0.25em;
  }

  .filled {
    fill: currentcolor;
    scale: 0.75;
  }
</style>
