<script lang="ts">
  import { words } from '../words.ts';
</script>

<!-- A browser remembers a module that failed to load, so only a reload tries again. -->
<p class="notice" data-role="error" role="alert">
  {words().app.loadFailed}
  <button class="button small" onclick={() => location.reload()}>{words().app.reload}</button>
</p>
