<script lang="ts">
  import t from '$messages/safety';
  import { address } from '../common/addresses';
</script>

<section class="card">
  <h2>{t.bring.title}</h2>
  <p>{t.bring.text}</p>
  <a class="button" href={address('/history')}>{t.bring.action}</a>
</section>
