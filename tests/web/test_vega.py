from sessionette.db import canned


def test_every_chart_preset_draws_without_a_network(demo, page):
    with demo.serving("--db", demo.db, "--no-sync") as url:
        for query in canned.load().values():
            if query.chart:
                page.goto(f"{url}/history/{query.name}")
                page.wait_for_function(
                    """() => {
                      const canvas = document.querySelector(".vega-embed canvas");
                      if (!canvas?.width) return false;
                      const {width, height} = canvas;
                      const {data} = canvas.getContext("2d").getImageData(0, 0, width, height);
                      // Axes are grey, so a coloured pixel is a mark.
                      return data.some((red, i) => i % 4 == 0 && Math.abs(red - data[i + 2]) > 40);
                    }"""
                )
