# The server, model and key come from VLLM_BASE_URL, VLLM_MODEL and VLLM_API_KEY.
name: vllm
_target_: groundedcache.models.generators_vllm.Server
temperature: 0.0
retries: 3
timeout_s: 120.0
