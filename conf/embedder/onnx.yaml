name: onnx
_target_: groundedcache.models.embedders.OnnxEmbedder
model: Xenova/all-MiniLM-L6-v2
