import { defineConfig } from 'vite';

// Relative URLs let the built site work from any sub-path.
export default defineConfig({ base: './' });
