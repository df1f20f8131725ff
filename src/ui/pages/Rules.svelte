<script lang="ts">
  import RuleLab from '../rules/RuleLab.svelte';
</script>

<RuleLab />
