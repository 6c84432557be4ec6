"""Convert flan-t5's safetensors to CTranslate2 int8. CTranslate2's own converter would need torch and transformers."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import TransformerSpec
from ctranslate2.specs.common_spec import Activation
from safetensors import safe_open

from groundedcache.models.hub import fetch
from groundedcache.models.loading import read_tokenizer


def convert(model: str, folder: Path) -> None:
    config = json.loads(Path(fetch(model, "config.json")).read_bytes())
    spec = TransformerSpec.from_config(
        (config["num_layers"], config["num_decoder_layers"]),
        config["num_heads"],
        pre_norm=True,
        activation=Activation.GELUTanh,
        ffn_glu=True,
        relative_attention_bias=True,
        rms_norm=True,
    )
    with safe_open(fetch(model, "model.safetensors"), "numpy") as weights:
        spec.encoder.embeddings[0].weight = spec.decoder.embeddings.weight = weights.get_tensor("shared.weight")
        spec.decoder.projection.weight = weights.get_tensor("lm_head.weight")
        for name in ("encoder", "decoder"):
            _fill_stack(getattr(spec, name), name, weights, config["relative_attention_max_distance"])

    tokenizer = read_tokenizer(fetch(model, "tokenizer.json"))
    vocabulary = [tokenizer.id_to_token(row) or f"<unused_{row}>" for row in range(config["vocab_size"])]
    spec.register_source_vocabulary(vocabulary)
    spec.register_target_vocabulary(vocabulary)
    spec.config.bos_token = spec.config.decoder_start_token = "<pad>"
    spec.validate()
    spec.optimize("int8")
    spec.save(str(folder))
    shutil.copyfile(fetch(model, "tokenizer.json"), folder / "tokenizer.json")
    # With this vocabulary map, a yes/no call computes two logits instead of 32,128.
    (folder / "vmap.txt").write_text("\t▁yes ▁no\n", encoding="utf-8")


def _fill_stack(stack: Any, name: str, weights: Any, max_distance: int) -> None:
    def weight(*paths: str) -> np.ndarray:
        return np.concatenate([weights.get_tensor(f"{name}.{path}.weight") for path in paths])

    def fill_attention(attention: Any, part: str, kind: str, *fused: str) -> None:
        attention.queries_scale = 1.0
        attention.layer_norm.gamma = weight(f"{part}.layer_norm")
        for linear, letters in zip(attention.linear, fused, strict=True):
            linear.weight = weight(*(f"{part}.{kind}.{letter}" for letter in letters))

    stack.scale_embeddings = False
    stack.layer_norm.gamma = weight("final_layer_norm")
    bias = weight("block.0.layer.0.SelfAttention.relative_attention_bias")
    for number, layer in enumerate(stack.layer):
        block = f"block.{number}.layer"
        fill_attention(layer.self_attention, f"{block}.0", "SelfAttention", "qkv", "o")
        layer.self_attention.relative_attention_bias = bias
        layer.self_attention.relative_attention_max_distance = np.int32(max_distance)
        if name == "decoder":
            fill_attention(layer.attention, f"{block}.1", "EncDecAttention", "q", "kv", "o")
        dense = f"{block}.{2 if name == 'decoder' else 1}"
        layer.ffn.layer_norm.gamma = weight(f"{dense}.layer_norm")
        layer.ffn.linear_0.weight = weight(f"{dense}.DenseReluDense.wi_0")
        layer.ffn.linear_0_noact.weight = weight(f"{dense}.DenseReluDense.wi_1")
        layer.ffn.linear_1.weight = weight(f"{dense}.DenseReluDense.wo")
