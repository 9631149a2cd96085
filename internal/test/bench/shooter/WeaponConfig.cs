using System;
using System.Collections;
using System.Collections.Generic;
using UnityEngine;
using UnityEngine.UI;

public class WeaponConfig : ScriptableObject
{
    public string title;
    public float damage = 10, fireRate = 2, reloadTime = 1, range = 50, spread;
    public int magazineSize = 12, pellets = 1;
    public AudioClip sound;
}
