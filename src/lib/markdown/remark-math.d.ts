// The one version of remark-math that works with mdsvex ships no types.
declare module 'remark-math' {
  export default function remarkMath(): void;
}
