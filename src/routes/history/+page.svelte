<h1>history</h1>
