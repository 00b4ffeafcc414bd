<h1>new</h1>
