package refs

// packageAsset names the files of Unity's packages that most projects use, beyond the components that package csharp knows.
func packageAsset(guid string) string {
	return map[string]string{
		"933532a4fcc9baf4fa0491de14d08ed7": "URP's Lit shader",
		"8d2bb70cbf9db8d4da26e15b26e74248": "URP's Simple Lit shader",
		"650dd9526735d5b46b79224bc6e94025": "URP's Unlit shader",
		"0ca6dca7396eb48e5849247ffd444914": "URP's Baked Lit shader",
		"69c1f799e772cb6438f56c23efccb782": "URP's Terrain Lit shader",
		"b7839dad95683814aa64166edc107ae2": "URP's Particles Lit shader",
		"8516d7a69675844a7a0b7095af7c46af": "URP's Particles Simple Lit shader",
		"0406db5a14f94604a8c57ccfbc9f3b46": "URP's Particles Unlit shader",
		"31321ba15b8f8eb4c954353edc038b1d": "URP's Lit material",
		"594ea882c5a793440b60ff72d896021e": "URP's Terrain Lit material",
		"a97c105638bdf8b4a8650670310a4cd3": "URP's lit sprite material",
		"9dfc825aed78fcd4ba02077103263b40": "URP's unlit sprite material",
		"41439944d30ece34e96484bdb6645b55": "URP's post-processing data",
		"d0353a89b1f911e48b9e16bdc9f2e058": "URP's AssetVersion script",
		"6e4ae4064600d784cac1e41a9e6f2e59": "HDRP's Lit shader",
		"c4edd00ff2db5b24391a4fcb1762e459": "HDRP's Unlit shader",
		"da692e001514ec24dbc4cca1949ff7e8": "HDRP's AssetVersion script",
		"ca9f5fa95ffab41fb9a615ab714db018": "the Input System's default actions",
		"311925a002f4447b3a28927169b83ea6": "the 2D package's Square sprite",
		"a86470a33a6bf42c4b3595704624658b": "the 2D package's Circle sprite",
		"ac0b09e7857660247b1477e93731de29": "Cinemachine's pipeline script",
		"b2686e09ec7aef44bad2843e4416f057": "HDRP's diffusion profile script",
		"3a189bb168d8d90478a09ea08c2f3d72": "Addressables' default settings script",
		"1a3c5d64ac83548c09dd1678b9f6f1cd": "Addressables' group template script",
		"5be51871efa6c3e4eae1703925c8f5ac": "Localization's string table collection script",
		"97269afb30aa84742ae3f3342603618a": "Localization's asset table script",
	}[guid]
}
