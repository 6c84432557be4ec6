#!/usr/bin/env bash
# The commands behind results/. From the root of a clone, after `make install`:
#   GROUNDEDCACHE_DATA=DIR results/regenerate.sh paper natural judged hazards pairs indexes stress speed proxy
# paper, vllm, indexes, stress, speed and proxy take times, so they need a quiet machine.
# vllm and vllm_wordy need VLLM_PYTHON, the Python of a build for the CPU. proxy needs LITELLM, its executable.
# The studies of stores need Redis 8.
# MEMO names a memo folder other than the default. TUNED=results/natural/test/tables keeps the rivals' settings.
set -euo pipefail
export PATH=$PWD/.venv/bin:$PATH

HAZARDS=exact_repeat,paraphrase,near_miss,document_drift,referent_shift,scope_switch,collision
PAPER_REGIMES=exact_repeat,paraphrase,near_miss,document_drift,long_shared_doc,bounded_kb_cag
ROUTERS=no_cache,naive,no_version,no_evidence,no_support,full,verified
ABLATIONS=$(echo verified_no_{exact,runners_up,evidence,wording,model,admission} | tr ' ' ,)
MEMO=memo=${MEMO:-null}

sweep() { groundedcache sweep "out=runs/$1" "$MEMO" "${@:2}"; }

# keep RUN PATTERN...: its manifest and, of the files named, tables as Markdown and CSV, and figures as PNG.
# Rows and report.html quote the datasets, so they stay in runs/.
keep() {
    for name in manifest "${@:2}"; do
        for file in runs/"$1"/$name.{md,csv,png,json}; do
            if [[ -f $file ]]; then install -D -m 644 "$file" "results/${file#runs/}"; fi
        done
    done
}

paper() {
    groundedcache reproduce out=runs/paper "$MEMO" "router=$ROUTERS"
    sweep paper-seeds protocol=paper dataset=hotpotqa,mtrag "regime=$PAPER_REGIMES" router=naive seed=0,1,2 \
        generator=extractive timing=none
    keep paper summary 'tables/table*' && keep paper-seeds 'tables/*_safety'
}

on_vllm() {
    VLLM_CPU_KVCACHE_SPACE=4 make reproduce-qwen VLLM_CPU=1 "VLLM_MODEL=HuggingFaceTB/SmolLM2-$1-Instruct" VLLM_PORT=8011 \
        VLLM_ARGS="--dtype bfloat16 --enforce-eager" ARGS="out=runs/paper-vllm-$1 $MEMO router=$ROUTERS $2"
    keep "paper-vllm-$1" summary 'tables/table*'
}

vllm() { on_vllm 1.7B timing=composed; }
vllm_wordy() { on_vllm 360M concurrency=24; }

natural() {
    groundedcache headline n=2000 out=runs/natural "$MEMO" hydra/launcher=joblib ${TUNED:+"tuned=$TUNED"}
    keep natural/test tables/{main,headline,reuse,reasons,tuned_settings} figures/{saved_vs_wrong,over_time}
    keep natural/defaults tables/main
}

judged() {
    local traffic=(regime=natural regime.split=test dataset=campus,toolchain,stackfaq,comqa,medical,hint3)
    sweep judged "${traffic[@]}" n=2000 router=verified,judged_simulated
    sweep judged "${traffic[@]}" n=2000 router=judged_simulated router.false_yes=0.01 router.false_no=0.05 router.name=judged_erring
    sweep judged-unbounded "${traffic[@]}" n=2000 router=verified,judged_simulated router.max_age=1e9 regime.capacity=1
    sweep judged-local "${traffic[@]}" n=300 router=verified,judged_local,judged_simulated
    for run in judged judged-unbounded judged-local; do keep $run tables/{main,reuse,costs}; done
}

every_router() {
    sweep hazards timing=none "$@" "router=exact,oracle,verified,$ABLATIONS"
    sweep hazards timing=none "$@" router=naive,full router.partitioned=false,true
}

hazards() {
    every_router dataset=hotpotqa,mtrag,helpdesk "regime=$HAZARDS"
    every_router dataset=condaqa,vitaminc regime=document_drift
    keep hazards tables/{main,errors,invalid_rate_by_regime,ablation}
}

pairs() { groundedcache pairs out=runs/pairs && keep pairs '*'; }
indexes() { groundedcache indexes --out runs/indexes && keep indexes '*'; }
stress() { groundedcache stress --redis-kills 20 --out runs/stress && keep stress '*'; }
proxy() { groundedcache speed --proxy --litellm "$LITELLM" --soak 40 --out runs/speed && keep speed 'proxy*'; }

speed() {
    groundedcache speed --out runs/speed
    OMP_NUM_THREADS=1 TOKENIZERS_PARALLELISM=false groundedcache speed --out runs/speed-one-thread
    keep speed 'speed*' && keep speed-one-thread speed speed_detail
}

for part in "$@"; do "$part"; done
