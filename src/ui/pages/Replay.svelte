<script lang="ts">
  import ReplayPage from '../replay/ReplayPage.svelte';
</script>

<ReplayPage />
