import pytest

from kledger.errors import LedgerError
from kledger.topics.catalog import read_topics


@pytest.mark.parametrize(
    ("title", "family", "topic"),
    [
        ("RMSNorm, forward, bf16 (Liger)", "norm", "RMSNorm"),
        ("fused_add_rms_norm_h4096", "norm", "RMSNorm"),
        ("My kernel", "rmsnorm", "RMSNorm"),
        ("L2Norm", "norm", "Other norms"),
        ("Square matrix multiplication", "matmul", "GEMM"),
        ("GEMM + scale + BatchNorm", "gemm", "Fused matmul"),
        ("Conv2d + ReLU", "fused-convolution", "Fused convolution"),
        ("CrossEntropyLoss", "loss", "Cross entropy"),
        ("Paged grouped-query attention, for decoding", "attention", "Decode attention"),
        ("ScaledDotProductAttention", "attention", "Prefill attention"),
        ("ReLUSelfAttention", "attention", "Other attention"),
        ("SELU", "activation", "Other activations"),
        ("Swish", "activation", "SiLU"),
        ("Radix sort", "sorting", "sorting"),
    ],
)
def test_an_operation_has_one_topic(tmp_path, title, family, topic):
    assert read_topics(tmp_path).of(title, family).title == topic


def test_a_registry_adds_topics_and_names(tmp_path):
    text = "- title: MLA\n  names: [latent attention]\n\n- title: gemm\n  names: [dense layer]\n"
    (tmp_path / "topics.yaml").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    topics = read_topics(tmp_path)
    assert topics.of("Latent attention, for decoding", "attention").title == "MLA"
    assert topics.of("Dense layer", "mine").title == topics.of("Matmul", "mine").title == "GEMM"


def test_a_wrong_topic_is_named_with_its_line(tmp_path):
    (tmp_path / "topics.yaml").write_text("- title: MLA\n- title: Sort\n  names: radix\n")
    with pytest.raises(LedgerError, match=r"topics.yaml:3: .*names: Expected `array`"):
        read_topics(tmp_path)


def test_validate_refuses_a_broken_file_of_topics(root, kledger):
    (root / "topics.yaml").write_text("- title: [\n")
    outcome = kledger("validate", "--root", root)
    assert outcome.code == 1 and outcome.out.startswith("topics.yaml:")


def test_titles_in_any_script_stay_apart(tmp_path):
    titles = ["归一化", "反向", "RMS 归一化", "RMS 反向", "Нормировка", "Café"]
    (tmp_path / "topics.yaml").write_text("".join(f"- title: {t}\n" for t in titles), "utf-8")
    topics = read_topics(tmp_path)
    assert [topic.title for topic in topics.all[:6]] == titles
    assert (topics.of("反向", "other").title, topics.all[5].slug) == ("反向", "cafe")
