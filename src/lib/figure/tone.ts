export type Tone = 'blue' | 'orange' | 'violet';

/** The colour that follows each role through picture, explanation and code. */
export type Tones = Record<string, Tone>;
