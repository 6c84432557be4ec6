import csv

import pandas as pd

from groundedcache.experiments.analysis.chart import Chart
from groundedcache.experiments.analysis.table import Table


def test_text_stays_text_in_every_format(tmp_path):
    texts = ["=1+1", " @SUM(A1)", "a|b\n<b>c</b>", r"\input{x} 100% & $_"]
    Table("t", "50% of <i>", pd.DataFrame({"=text": texts, "change": [-0.5, None, 0.00004, 1]})).save(tmp_path)

    header, *rows = csv.reader((tmp_path / "t.csv").open(newline=""))
    assert [header[0], *(row[0] for row in rows)] == ["'=text", "'=1+1", "' @SUM(A1)", *texts[2:]]
    assert [row[1] for row in rows] == ["-0.5", "", "4e-05", "1"]
    markdown = (tmp_path / "t.md").read_text()
    assert r"a\|b \<b\>c\</b\>" in markdown
    assert "4e-05" in markdown
    latex = (tmp_path / "t.tex").read_text()
    assert r"\textbackslash{}input\{x\} 100\% \& \$\_" in latex
    assert r"\caption{50\% of \textless{}i\textgreater{}}" in latex


def test_a_chart_does_not_read_its_labels_as_mathematics():
    chart = Chart.draw("c", r"from $\broken{ to $5", lambda figure: figure.subplots().set_title(r"$\nothing$"))
    assert chart.png.startswith(b"\x89PNG")
